// Rounds with the player at the other end of a link. `docs/internals/two.md` has the conversation.
import { effect, signal } from '@preact/signals';
import { isUnderWay } from '../../core/records/summary';
import { ACTIONS_AT_ONCE, canResume, type Message, type MessageOf } from '../../core/two/messages';
import { type Format, formatDeal, otherSeat, parseDeal, type Seat } from '../../core/two/round';
import type { Wire } from '../../platform/device/peer';
import { newId } from '../../platform/device/random';
import { readTypedName } from '../../text/names';
import type { App } from '../app';
import { GAME_IDS, loadExtras } from '../games';
import { Link } from './link';
import type { Referee } from './referee';
import { dealRound, findRound, firstAfter, keepAs, startRound } from './rounds';

/** Hours of the quickest game. */
const LONGEST_ROUND = 50_000;

type Ask = Omit<MessageOf<'ask'>, 'type' | 'after'>;

const numberOf = (round: Referee | undefined): number => round?.occasion.link?.number ?? 0;

function standingIn(round: Referee): MessageOf<'have'> {
  const counts: [number, number] = [round.actionsOf(0).length, round.actionsOf(1).length];
  return { type: 'have', number: numberOf(round), counts, isOver: round.isOver };
}

/** The last round that the active player played live. */
export const lastLiveRound = (app: App): Promise<Referee | undefined> =>
  findRound(app, app.players.active.current.live);

export class Partner {
  readonly link: Link;
  readonly round = signal<Referee | undefined>(undefined);
  /** Whether they are looking at the board. */
  readonly isHere = signal(true);
  /** True from asking for another round until it is dealt. */
  readonly isAsking = signal(false);
  /** The number of the last round that they asked for while the one before was under way. */
  readonly forced = signal(0);
  readonly #app: App;
  /** Given on the phone that invited the other. */
  readonly #invitedTo: string | undefined;
  #stage: 'hello' | 'have' | 'playing' = 'hello';
  #last: Referee | undefined;
  #seat: Seat = 0;
  #name = '';
  /** How many of this seat's actions in the round the other phone has, or will have. */
  #sent = 0;
  #outbox: Promise<unknown> = Promise.resolve();

  constructor(app: App, wire: Wire, invitedTo?: string) {
    const player = app.players.active.id;
    this.#app = app;
    this.#invitedTo = invitedTo;
    this.link = new Link(wire, app.clock, {
      opened: () => this.#greet(),
      take: (message) => !(message instanceof ArrayBuffer) && this.#take(message),
    });
    const stops = [
      effect(() => (app.players.active.id === player ? undefined : this.link.close())),
      effect(() => this.round.value?.round.subscribe(() => this.#sendActions())),
    ];
    this.link.health.subscribe(() => this.link.hasEnded && stops.forEach((stop) => stop()));
  }

  /** Asks for another round, which starts on both phones. By default it is by turns, if the game can be. */
  ask(game: string, format?: Format): void {
    const round = this.round.peek();
    this.link.inTurn(async () => {
      if (!round || round !== this.round.peek()) return;
      this.#ask({ game, format: format ?? (await this.#opening(game)).format, first: firstAfter(round) });
    });
  }

  sayHere(isHere: boolean): void {
    // At once, since a page that is being hidden may get no later chance.
    this.link.send({ type: 'here', isHere });
  }

  /** Nothing is sent before it is saved, so the other phone never knows more of this seat than its own record does. */
  #post(message: Message): void {
    this.#outbox = this.#outbox.then(() => this.#app.journal.flush()).then(() => this.link.send(message));
  }

  async #greet(): Promise<void> {
    const { name, named } = this.#app.players.active;
    this.#last = await lastLiveRound(this.#app);
    const link = this.#last?.occasion.link;
    this.#post({ type: 'hello', name: named > 0 ? name : '', last: link && { series: link.series, seat: link.seat } });
  }

  async #take(message: Message): Promise<boolean> {
    if (message.type === 'here') this.isHere.value = message.isHere;
    else if (message.type === 'hello' && this.#stage === 'hello') await this.#meet(message);
    else if (message.type === 'have' && this.#stage === 'have' && this.#last) await this.#resume(this.#last, message);
    else if (this.#stage !== 'playing') return false;
    else if (message.type === 'ask') await this.#answer(message);
    else if (message.type === 'deal') return this.#takeDeal(message);
    else return message.type === 'moves' && this.#takeActions(message.actions);
    return true;
  }

  async #meet({ name, last }: MessageOf<'hello'>): Promise<void> {
    const read = readTypedName(name);
    const link = this.#last?.occasion.link;
    this.#name = read.ok ? read.value : '';
    if (!this.#last || !link || link.series !== last?.series || link.seat === last.seat) return this.#beginSeries();
    this.#seat = link.seat;
    this.#stage = 'have';
    this.#post(standingIn(this.#last));
  }

  async #beginSeries(): Promise<void> {
    const game = this.#invitedTo;
    this.#seat = game ? 0 : 1;
    this.#stage = 'playing';
    if (game) await this.#deal(await this.#opening(game));
  }

  async #opening(game: string): Promise<Ask> {
    return { game, format: (await loadExtras(game)).duo.turns ? 'turns' : 'race', first: this.#seat };
  }

  async #resume(last: Referee, theirs: MessageOf<'have'>): Promise<void> {
    const own = standingIn(last);
    if (!(this.#seat === 0 ? canResume(own, theirs) : canResume(theirs, own))) return this.#beginSeries();
    this.#stage = 'playing';
    last.amend({ opponent: this.#name });
    if (own.number > theirs.number) return this.#dealAgain(last, theirs.counts[0]);
    if (own.number < theirs.number) {
      last.close(this.#seat);
      return this.#show(last, own.counts[this.#seat]);
    }
    this.#show(last, theirs.counts[this.#seat]);
    // A round that was cut off is gone on with. Otherwise they came for the game that the invitation named.
    const game = this.#invitedTo;
    const isWanted = game === last.game && !(own.isOver && theirs.isOver);
    if (game && !isWanted) this.#ask(await this.#opening(game));
  }

  /** For a deal that never arrived, and whatever of the round before was lost with it. */
  async #dealAgain(round: Referee, sentBefore: number): Promise<void> {
    const before = await findRound(this.#app, this.#app.players.active.current['live-before']);
    this.#postActions(before?.actionsOf(0).slice(sentBefore) ?? []);
    this.#postDeal(round);
    this.#show(round, 0);
  }

  #show(round: Referee, sent: number): void {
    const before = this.round.peek();
    if (before) keepAs(this.#app, before, ['live-before']);
    keepAs(this.#app, round, ['live']);
    this.#sent = sent;
    this.isAsking.value = false;
    this.round.value = round;
  }

  #ask(ask: Ask): void {
    const round = this.round.peek();
    if (this.isAsking.peek()) return;
    this.isAsking.value = true;
    round?.close(this.#seat);
    this.#post({ ...ask, type: 'ask', after: numberOf(round) });
  }

  /** Seat 0 deals only when seat 1 has asked, so by then each has all that the other did in the round before. */
  async #answer({ after, game, format, first }: MessageOf<'ask'>): Promise<void> {
    const round = this.round.peek();
    if (after !== numberOf(round)) return;
    if (round && isUnderWay(round.saved.summary) && !this.isAsking.peek()) this.forced.value = after + 1;
    if (this.#seat === 1) return this.#ask({ game, format, first });
    round?.close(0);
    await this.#deal({ game, format, first });
  }

  async #deal({ game, format, first }: Ask): Promise<void> {
    const before = this.round.peek();
    const setup = formatDeal(await dealRound(this.#app, game, format, first));
    const series = before?.occasion.link?.series ?? newId();
    const round = await this.#start({ type: 'deal', series, number: numberOf(before) + 1, game, setup });
    if (!round) return;
    this.#postDeal(round);
    this.#show(round, 0);
  }

  #postDeal({ game, occasion: { link }, saved }: Referee): void {
    if (link) this.#post({ type: 'deal', series: link.series, number: link.number, game, setup: saved.play.setup });
  }

  async #takeDeal(deal: MessageOf<'deal'>): Promise<boolean> {
    const before = this.round.peek();
    const isNext = deal.number === numberOf(before) + 1 && deal.series === (before?.occasion.link ?? deal).series;
    before?.close(1);
    const round = this.#seat === 1 && isNext ? await this.#start(deal) : undefined;
    if (round) this.#show(round, 0);
    return round !== undefined;
  }

  async #start({ series, number, game, setup }: MessageOf<'deal'>): Promise<Referee | undefined> {
    const deal = parseDeal(setup);
    if (!deal || !GAME_IDS.includes(game)) return undefined;
    const link = { series, number, seat: this.#seat };
    const before = this.round.peek()?.tally ?? ([0, 0] as const);
    return startRound(this.#app, { game, occasion: { kind: 'round', opponent: this.#name, before, link } }, deal);
  }

  #takeActions(actions: readonly string[]): boolean {
    const round = this.round.peek();
    return !!round && round.saved.summary.length < LONGEST_ROUND && round.enter(otherSeat(this.#seat), actions);
  }

  #sendActions(): void {
    const fresh = this.round.peek()?.actionsOf(this.#seat).slice(this.#sent) ?? [];
    this.#sent += fresh.length;
    this.#postActions(fresh);
  }

  #postActions(actions: readonly string[]): void {
    for (let from = 0; from < actions.length; from += ACTIONS_AT_ONCE) {
      this.#post({ type: 'moves', actions: actions.slice(from, from + ACTIONS_AT_ONCE) });
    }
  }
}
