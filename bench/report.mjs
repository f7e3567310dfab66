const percent = (part, whole) => (whole > 0 ? `${((100 * part) / whole).toFixed(1)}%` : '');

function printTable(lines) {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const [head, ...body] = lines;
  for (const line of [head, widths.map((width) => '-'.repeat(width)), ...body]) {
    const pad = (cell, column) => cell[column < 2 ? 'padEnd' : 'padStart'](widths[column]);
    console.log(`| ${line.map(pad).join(' | ')} |`);
  }
}

/** Prints a suite's results as a Markdown table, with ratios to its `reference` contender. */
export function report(name, { description, reference, summarize }, results) {
  const head = ['row', 'contender', 'µs', 'bytes'];
  const lines = [reference ? [...head, `time ÷ ${reference}`, `bytes ÷ ${reference}`] : head];
  for (const { row, above } of results) {
    const peer = above.find((result) => result.name === reference);
    for (const { name, micros, bytes } of above) {
      const ratios = [percent(micros, peer?.micros), percent(bytes, peer?.bytes)];
      const cells = [row.name, name, micros.toFixed(2), String(Math.round(bytes))];
      lines.push(reference ? [...cells, ...ratios] : cells);
    }
  }

  const { baseline } = results[0];
  console.log(`\n## ${name}\n\n${description}`);
  console.log(
    `Per frame, above "${baseline.name}" (${baseline.micros.toFixed(2)} µs and ` +
      `${Math.round(baseline.bytes)} bytes in the first row).\n`,
  );
  printTable(lines);
  if (summarize) console.log(`\n${summarize(results)}`);
}
