// Every combination of the rule choices, on the model. Give the limits to try as arguments.
import { SPOILS_ORDERS, variantOf, WINNING_CARDS } from '../../../tests/public/war/variant';
import { editionOf } from '../../../tests/secret/war/edition';
import { soundnessOf } from '../testing/variant-faults';

async function main(limits: number[]): Promise<void> {
  const variants = limits.flatMap((battleLimit) =>
    [1, 2, 3, 4, 5].flatMap((warCards) =>
      WINNING_CARDS.flatMap((winningCard) =>
        SPOILS_ORDERS.map((spoilsOrder) =>
          variantOf({ warCards, battleLimit, winningCard, spoilsOrder }),
        ),
      ),
    ),
  );
  let sound = 0;
  for (const variant of variants) {
    const before = process.cpuUsage();
    const edition = editionOf(variant);
    const seconds = (process.cpuUsage(before).user / 1e6).toFixed(1);
    const { faults, bestGuess, lowestHalfFinished } = await soundnessOf(edition);
    console.log(
      `${Object.values(variant).join(' ')}: prepared in ${seconds} s, ${edition.mistakes.length} mistakes, ` +
        `best guess ${bestGuess}, half-finished ${lowestHalfFinished}`,
    );
    for (const fault of faults) console.log(`  ${fault}`);
    if (faults.length === 0) sound++;
  }
  console.log(`${sound} of ${variants.length} variants are sound.`);
  if (sound < variants.length) process.exitCode = 1;
}

void main(process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 2000]);
