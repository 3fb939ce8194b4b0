/** Inside Kubernetes's default grace period of 30 s. What is cut off then is safe to cut off. */
const SHUTDOWN_DEADLINE_MS = 25_000;

/** Waits for SIGINT or SIGTERM, runs `stop`, and ends the process. */
export async function untilInterrupted(stop: () => Promise<unknown>): Promise<never> {
  // The listeners stay: npm forwards the Ctrl+C that the terminal has sent already.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  setTimeout(() => process.exit(1), SHUTDOWN_DEADLINE_MS);
  await stop();
  process.exit(0);
}
