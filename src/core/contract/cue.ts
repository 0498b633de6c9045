/** Every sound effect, by the material that makes it. `platform/sound/effects.ts` has the recipes. */
export type SoundName =
  // Any game
  | 'refuse'
  | 'count'
  | 'flourish'
  | 'clockTick'
  | 'heartbeat'
  | 'countdown'
  | 'hint'
  | 'undo'
  | 'arrival'
  | 'loss'
  | 'star'
  | 'stamp'
  | 'whistle'
  // Cork
  | 'corkPick'
  | 'corkPop'
  | 'corkSwell'
  | 'corkBurst'
  | 'corkLand'
  | 'corkSlide'
  | 'sunrise'
  // Iron, brass and steam
  | 'shunt'
  | 'ratchet'
  | 'latch'
  | 'settle'
  | 'thud'
  | 'bell'
  | 'peal'
  | 'spin'
  | 'fireworks'
  | 'steam'
  | 'horn'
  | 'rubble'
  // Marble
  | 'marbleLift'
  | 'marbleLand'
  | 'marbleRoll'
  | 'marbleChain'
  | 'lastMarble'
  // Wood
  | 'slide'
  | 'knock'
  | 'clickHome'
  | 'glint'
  | 'rattle'
  | 'birdsong'
  | 'crateKnock'
  | 'crateSplinter'
  | 'luggage'
  | 'ivyCut'
  | 'ivyGrow'
  | 'conveyor'
  // Glass and ice
  | 'glassPick'
  | 'swish'
  | 'glassPop'
  | 'glassLand'
  | 'glassScatter'
  | 'forge'
  | 'charge'
  | 'blast'
  | 'bigBlast'
  | 'beam'
  | 'wideBeam'
  | 'starBeam'
  | 'prismRay'
  | 'nova'
  | 'iceCrack'
  | 'iceShatter';

export interface Cue {
  readonly sound: SoundName;
  /** Milliseconds from now. */
  readonly start?: number;
  /** Lifts the pitch by that many notes of the scale, as in a cascade. */
  readonly rise?: number;
}

/** The three sizes at which a move is answered. */
export type MoveSize = 'plain' | 'good' | 'great';

/** What is heard and felt. Without a size there is no vibration. */
export interface Feedback {
  readonly cues: readonly Cue[];
  readonly size?: MoveSize;
}
