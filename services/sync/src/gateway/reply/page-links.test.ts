import { PageLinks } from './page-links.js';

const ORIGIN = 'https://shop.example';

function relinked(chunks) {
  const links = new PageLinks(ORIGIN, '/proxy');
  const passed = chunks.slice(0, -1).map((it) => links.push(it));
  return Buffer.concat([...passed, links.end(chunks.at(-1))]).toString();
}

test.each([
  '{"next":"@/a?page=2","previous": "@/a"}',
  '{"é":1,"@odata.nextLink" : "@/a"}',
  '{"next_page_url":"@/a"}',
  '{"_links":{"next":{ "href":"@/a"}}}',
  '[{"rel":"next","href":"@/a"}]',
])('wherever %s is split, its links lead to the gateway', (template) => {
  const bytes = Buffer.from(template.replaceAll('@/', `${ORIGIN}/`));
  for (let at = 0; at <= bytes.length; at += 1) {
    const text = relinked([bytes.subarray(0, at), bytes.subarray(at)]);
    expect(text).toBe(template.replaceAll('@/', '/proxy/'));
  }
});

test('slashes may be escaped, and any other address stays as it is', () => {
  const others =
    `"photo":"${ORIGIN}/a","next_step":"${ORIGIN}/a","next":"${ORIGIN}.other/a",` +
    `"note":"{\\"next\\":\\"${ORIGIN}/a","prev":"https://shop`;
  const bytes = Buffer.from(`{"next":"https:\\/\\/shop.example\\/a",${others}`);
  expect(relinked([...bytes].map((it) => Buffer.of(it)))).toBe(`{"next":"/proxy/a",${others}`);
});
