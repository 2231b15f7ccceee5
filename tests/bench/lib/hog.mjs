// Keeps one core busy in bursts, with pauses between them, until its parent goes.
const burstMilliseconds = () => 20 + 280 * Math.random();
const parent = process.ppid;
while (process.ppid === parent) {
  for (const end = performance.now() + burstMilliseconds(); performance.now() < end; );
  await new Promise((wake) => setTimeout(wake, burstMilliseconds()));
}
