// The recipe of each sound effect. One that climbs holds only C, so that it stays in the scale on every step.
import type { SoundName } from '../../core/contract/cue';
import { after, brass, chime, cork, glass, ice, iron, marble, marimba, pipe, reed, run } from './materials';
import { rush, slur, string, thump, wood } from './materials';
import { type Layer, type Recipe } from './synth';

const atLevel =
  (level: Recipe['level']) =>
  (...parts: Layer[][]): Recipe => ({ level, layers: parts.flat() });

const faint = atLevel('faint');
const plain = atLevel('plain');
const good = atLevel('good');
const great = atLevel('great');

const chirp = (hz: number): Layer[] => slur(hz, hz * 1.5, 110, 0.3, 12);

export const EFFECTS: Readonly<Record<SoundName, Recipe>> = {
  refuse: plain(wood(-2, 70), after(85, wood(-3, 110), 0.8)),
  count: faint(chime(5, 140)),
  flourish: great(run(marimba, [0, 2, 3, 5], 55, 380), after(220, run(chime, [7, 8, 10], 45, 900), 0.6)),
  clockTick: plain(wood(3, 45)),
  heartbeat: plain(thump(130), after(170, thump(170, 0.7))),
  countdown: plain(marimba(0, 300)),
  hint: faint(run(chime, [3, 7], 90, 450)),
  undo: faint(rush(1300, 500, 50, 130), after(90, wood(-1, 60), 0.8)),
  arrival: great(run(brass, [2, 0, 3], 150, 900), after(450, run(brass, [0, 2, 5], 12, 1500), 0.7)),
  loss: plain(run(marimba, [2, 1, -1], 170, 600), after(340, rush(1500, 600, 80, 700, 0.18))),
  star: good(glass(5, 700), after(35, chime(0, 600), 0.6), rush(1200, 2800, 20, 120, 0.15)),
  stamp: good(thump(120), wood(-3, 90), after(140, rush(900, 1800, 10, 50, 0.3))),
  whistle: good(run(pipe, [-1, 0, 2], 8, 260), after(230, run(pipe, [-1, 0, 2], 8, 1100))),

  corkPick: faint(cork(3, 50)),
  corkPop: plain(cork(0, 170)),
  corkSwell: plain(slur(330, 784, 60, 1, 150), rush(500, 1400, 150, 50, 0.3)),
  corkBurst: great(thump(380), run(cork, [0, 3, 2, 5, 4, 7, 6, 8], 32, 260, 0.92)),
  corkLand: faint(wood(-3, 70), after(45, wood(-2, 50), 0.5)),
  corkSlide: faint(rush(600, 900, 60, 90), after(120, wood(-3, 60), 1.2)),
  sunrise: great(run(string, [-5, -2, 0, 2, 3, 5, 7], 70, 1400), after(300, pipe(5, 1200), 0.5)),

  shunt: faint(iron(0, 35)),
  ratchet: faint(iron(4, 25), after(28, iron(6, 35))),
  latch: plain(rush(700, 1600, 30, 50, 0.5), after(55, iron(2, 110))),
  settle: faint(iron(-3, 90)),
  thud: plain(thump(150), after(0, iron(-4, 130), 0.5)),
  bell: good(brass(0, 750), rush(1800, 900, 15, 220, 0.25)),
  peal: great(thump(420, 1.4), run(brass, [0, 2, 3, 5], 75, 1200)),
  spin: great(rush(400, 2200, 130, 120, 0.9), run(iron, [0, 2, 4, 6], 30, 40), after(140, run(brass, [3, 6], 70, 900))),
  fireworks: great(
    ...[0, 190, 400].map((ms) => after(ms, thump(320, 0.9))),
    after(60, run(glass, [5, 8, 7, 9, 6, 8, 10], 85, 500, 0.9), 0.5),
  ),
  steam: good(rush(600, 2400, 50, 520), slur(392, 1046, 320, 0.45, 30)),
  horn: good(run(reed, [-3, -2], 5, 300), after(200, run(reed, [-3, -2], 5, 560))),
  rubble: good(rush(520, 380, 40, 420), run(iron, [-3, -4, -2, -4, -3], 48, 90, 0.85)),

  marbleLift: faint(marble(4, 35)),
  marbleLand: plain(marble(3, 55), wood(-3, 110), after(75, marble(3, 35), 0.3)),
  marbleRoll: faint([{ hz: 620, toHz: 480, q: 9, gain: 0.5, attack: 90, decay: 700 }], after(400, marble(6, 60))),
  marbleChain: good(marimba(0, 520), after(0, marble(5, 45), 0.4)),
  lastMarble: great(thump(240), run(marimba, [0, 3, 5], 20, 900), after(160, run(glass, [5, 7, 8], 90, 1300), 0.6)),

  slide: faint(rush(700, 1100, 25, 80)),
  knock: plain(wood(-2, 80)),
  clickHome: plain(wood(5, 30), after(22, marimba(0, 320))),
  glint: good(run(glass, [2, 3, 4, 5, 7], 48, 520)),
  rattle: plain(run(wood, [-1, 1, -2, 2, 0, -1, 2, 0, -2], 46, 55)),
  birdsong: great(
    run(string, [-3, 0, 2, 3, 5], 60, 1300),
    ...[420, 540, 800, 900, 1000].map((ms, index) => after(ms, chirp(index % 2 ? 1760 : 1568))),
  ),
  crateKnock: plain(wood(-3, 140), after(20, iron(3, 160), 0.35)),
  crateSplinter: good(thump(160), rush(1900, 800, 2, 190, 0.8), after(50, run(wood, [1, -2, 3, 0], 42, 60, 0.8))),
  luggage: good(thump(170), after(130, thump(100, 0.45)), after(170, run(brass, [3, 5], 80, 500), 0.6)),
  ivyCut: good(run(iron, [5, 7], 55, 40), after(60, rush(2200, 900, 10, 300, 0.7)), after(90, string(3, 380), 0.6)),
  ivyGrow: plain(rush(600, 1500, 220, 200, 0.6), run(string, [-1, -2, -3], 110, 320)),
  conveyor: faint(rush(450, 700, 90, 240, 0.5), run(wood, [-1, -2, -1, -2, 0], 68, 45)),

  glassPick: faint(glass(5, 90)),
  swish: faint(rush(700, 1900, 55, 90)),
  glassPop: plain(glass(0, 340), after(18, glass(5, 160), 0.35)),
  glassLand: faint(glass(2, 45), after(38, glass(3, 40), 0.6)),
  glassScatter: plain(run(glass, [5, 2, 6, 3, 7, 1, 4, 0], 55, 180)),
  forge: good(rush(500, 2000, 120, 40, 0.4), after(120, iron(2, 200), 0.6), after(120, run(glass, [3, 5], 50, 700))),
  charge: plain(slur(392, 1046, 50, 1, 130), slur(523, 1318, 50, 0.5, 130)),
  blast: good(thump(420), after(30, glass(0, 420), 0.45)),
  bigBlast: great(thump(900), after(90, thump(700, 0.8)), after(120, run(glass, [7, 5, 3, 2], 70, 500), 0.35)),
  beam: good(rush(1500, 500, 12, 420, 0.7), glass(0, 480), slur(1046, 523, 260, 0.5)),
  wideBeam: great(rush(2000, 400, 25, 850), thump(380, 0.8), run(glass, [-2, 0, 3], 45, 800)),
  starBeam: great(rush(2400, 700, 15, 700, 0.6), run(glass, [0, 2, 3, 5, 7, 8], 36, 850)),
  prismRay: plain(chime(0, 200), slur(1046, 2092, 50, 0.25)),
  nova: great(thump(1200, 1.5), rush(400, 2200, 240, 800, 0.6), run(glass, [-2, 0, 2, 3, 5, 7, 8, 10], 65, 1000)),
  iceCrack: plain(run(ice, [6, 4, 7], 21, 35)),
  iceShatter: good(rush(2400, 1400, 2, 200, 0.7), run(ice, [5, 8, 6, 7, 4, 8], 36, 130, 0.8)),
};
