/** After a round to warm up, the contenders take turns, so that they meet the same machine. */
export async function takeTurns<Name extends string, Round>(
  contenders: Record<Name, () => Promise<Round>>,
  count = 3,
): Promise<Record<Name, Round[]>> {
  const entries = Object.entries<() => Promise<Round>>(contenders);
  const rounds = new Map(entries.map(([name]): [string, Round[]] => [name, []]));
  for (let round = 0; round <= count; round += 1) {
    for (const [name, runRound] of entries) {
      const result = await runRound();
      if (round > 0) rounds.get(name)?.push(result);
    }
  }
  return Object.fromEntries(rounds) as Record<Name, Round[]>;
}
