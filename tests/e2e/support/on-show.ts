/**
 * Runs in the page. After a touch the app holds the words around a board, and any change of screen, until a task that
 * follows a frame or two. This queues behind it in the same way, so it is right under a fake clock and on a slow machine.
 */
export async function untilCaughtUp() {
  for (const _ of [1, 2]) {
    await new Promise(requestAnimationFrame);
    const { port1, port2 } = new MessageChannel();
    await new Promise((heard) => {
      port1.onmessage = heard;
      port2.postMessage(0);
    });
    await document.activeViewTransition?.updateCallbackDone;
  }
}

/** Runs in the page: the board's names and the readouts, less those that time or the coach fill in. */
export function gameOnShow() {
  const names = [...document.querySelectorAll('[role=grid] button, [role=img][aria-label^=Board]')].map((cell) =>
    cell.getAttribute('aria-label'),
  );
  const readouts = [...document.querySelectorAll('dt')].map(
    (term) => `${term.textContent} ${term.nextElementSibling.textContent}`,
  );
  return [...names, ...readouts.filter((text) => !/^(Par|Best|Time)/.test(text))];
}
