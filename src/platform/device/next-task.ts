/** Runs after this task, and so after the frame that answers a touch. Unlike a timer, it is not slowed in a hidden page. */
export function nextTask(act: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    act();
  };
  port2.postMessage(0);
}
