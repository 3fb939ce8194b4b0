import type { OutlineSection } from '@catraca/connector-kit/document-text';
import type { Report } from '../report.js';
import { outlineOf } from './outline.js';
import { Speaker } from './phrases.js';

/** Documents steer what the model writes, so none of it may become a link, an image or HTML. */
function escape(text: string): string {
  return text.replace(/[\\`*[\]<>|#~]|\b_|_\b|&(?=\w+;)|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

const inline = (text: string): string => escape(text).replace(/\s+/g, ' ');

function tableText({ columns, rows }: NonNullable<OutlineSection['table']>): string {
  const lines = [columns, columns.map(() => '---'), ...rows.map(({ cells }) => cells)];
  return lines.map((cells) => `| ${cells.map(inline).join(' | ')} |`).join('\n');
}

function basisText({ label, citations }: NonNullable<OutlineSection['basis']>): string {
  return citations.length > 0 ? `${label}: ${citations.join(', ')}.` : `${label}.`;
}

function blocksOf({ title, isMinor, text, table, basis }: OutlineSection): string[] {
  const content = [text && escape(text), table && tableText(table), basis && basisText(basis)];
  return [`${isMinor ? '###' : '##'} ${inline(title)}`, ...content.flatMap((it) => it || [])];
}

export function toMarkdown(report: Report, speaker = new Speaker()): string {
  const { project, request, scope, sections } = outlineOf(report, speaker);
  const heading = [`# ${inline(project)}`, `${speaker.say('request')}: ${inline(request)}`, scope];
  return `${[...heading, ...sections.flatMap(blocksOf)].join('\n\n')}\n`;
}
