import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { loadJourney } from '../../../app/journey';
import { lessonSteps, watchStop } from '../../../app/live/stop-coach';
import { gamePrefs } from '../../../app/preferences';
import { type Journey, REGIONS, regionOf } from '../../../core/contract/journey';
import type { StopPlay } from '../../../core/records/kinds';
import { undone } from '../../../locales/app';
import * as t from '../../../locales/journey';
import { Button } from '../../components/Action';
import { Header } from '../../components/Header';
import type { PlayContext, PlayParts } from '../play/commands';
import { PlayStatus } from '../play/PlayStatus';
import { GhostFinger } from './GhostFinger';
import '../../components/stage/goal.css';
import './stop.css';

/** The stops that a newcomer begins with. Any wrong move in them is taken back. */
const FIRST_STOPS = 3;

type Props = PlayContext & { readonly summary: StopPlay; readonly journey: Journey };

function StopHeader({ services: { navigation }, loaded, saved, summary }: Props): VNode {
  const { game, occasion } = summary;
  return (
    <Header title={loaded.name} back={() => navigation.up({ screen: 'journey', game })}>
      <span class="pill stop-number">{t.stop(occasion)}</span>
      <h2 class="goal">{loaded.game.display.goal(saved.play.snapshot.state)}</h2>
    </Header>
  );
}

function StopStatus({ summary: { game, occasion }, journey, ...context }: Props): VNode {
  const { services, live, saved } = context;
  const { controller } = live;
  const isFirst = occasion.number <= FIRST_STOPS;
  const steps = useMemo(() => lessonSteps(saved.game, journey, occasion.stop), [saved, journey, occasion]);
  const watch = useMemo(() => watchStop(services, live, steps, isFirst), [services, live, steps, isFirst]);
  useEffect(() => watch.start(), [watch]);
  const step = watch.step.value;
  const { phase, isAtStart, moves } = controller.status.value;
  const loss = live.loss.value;
  const isLost = loss === 'takingBack' || (loss === 'lost' && phase !== 'ended');
  const mark = moves === 0 ? journey.formatMark(controller.state, occasion.marks[1], 3) : undefined;
  const aim = live.summary.value.hints > 0 ? t.hinted() : mark;
  const prefs = gamePrefs(game, saved.game, services.players.active.settings);
  return (
    <PlayStatus
      context={context}
      opening={step ? journey.lessons[occasion.stop]?.text(prefs) : aim}
      warning={isLost ? t.cannotBeWon() : undefined}
    >
      <span class="unseen" aria-live="polite">
        {step?.text}
      </span>
      {step && <GhostFinger shown={step} prefs={prefs} />}
      {isLost && <Button look="chip" label={t.takeBack()} act={() => controller.rewind(undone())} />}
      {isFirst && isAtStart && (
        <Button
          look="chip"
          label={t.knowThisGame()}
          act={() => services.navigation.replace({ screen: 'game', game })}
        />
      )}
    </PlayStatus>
  );
}

export async function loadStop(summary: StopPlay): Promise<PlayParts> {
  const journey = await loadJourney(summary.game);
  return {
    journey,
    backdrop: REGIONS[regionOf(summary.occasion.number)],
    Header: (context) => <StopHeader {...context} summary={summary} journey={journey} />,
    Status: (context) => <StopStatus {...context} summary={summary} journey={journey} />,
  };
}
