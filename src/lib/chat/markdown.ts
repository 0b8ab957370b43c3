// Writes plain text as Discord's Markdown, in which it stays plain text and mentions nobody.

/** One part of a message. Every string in it is plain text. Lines and items are set with no blank line between them. */
export type Block =
  | { type: 'heading' | 'paragraph' | 'line'; text: string }
  | { type: 'item'; marker: string; text: string }
  | { type: 'table'; title: string; rows: string[][] };

/** A zero-width space after the sign stops a mention. */
const withoutMentions = (text: string): string => text.replaceAll('@', '@\u200b');

export function escaped(text: string): string {
  return withoutMentions(text)
    .replace(/[\\*_~`|[\]<>#]/g, '\\$&')
    .replace(/^(\d*)([-+.)])(?=\s)/gm, '$1\\$2');
}

/** Chat has no tables, so the columns are lined up in a code block, where nothing can be escaped. */
function tableOf(title: string, rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => withoutMentions(cell).replaceAll('`', '’')));
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const lines = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
  return [...(title ? [`**${escaped(title)}**`] : []), '```', ...lines, '```'].join('\n');
}

function markdownOf(block: Block): string {
  if (block.type === 'table') return tableOf(block.title, block.rows);
  if (block.type === 'item') return `${block.marker} ${escaped(block.text)}`;
  return block.type === 'heading' ? `**${escaped(block.text)}**` : escaped(block.text);
}

/** Each block comes after the line breaks that part it from what is before. */
export function bodyOf(blocks: Block[]): string {
  return blocks
    .map((block, index) => {
      const continues = /item|line/.test(block.type) && blocks[index - 1]?.type === block.type;
      return (continues ? '\n' : '\n\n') + markdownOf(block);
    })
    .join('');
}
