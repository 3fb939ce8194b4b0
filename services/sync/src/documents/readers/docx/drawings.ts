import type { UnreadKind } from '@catraca/connector-kit/document-text';
import { childAt, type XmlElement } from './xml.js';

const UNREAD: Record<string, UnreadKind> = {
  pic: 'picture',
  'a:blip': 'picture',
  'v:imagedata': 'picture',
  'v:image': 'picture',
  chart: 'chart',
  relIds: 'chart',
  OLEObject: 'attachment',
  'w:objectEmbed': 'attachment',
  'w:objectLink': 'attachment',
  'w:control': 'field',
  contentPart: 'drawing',
  'a:custGeom': 'drawing',
  'v:oval': 'drawing',
  'v:curve': 'drawing',
  'v:polyline': 'drawing',
};
/** Rules and frames, which say nothing. */
const PLAIN_SHAPES = ['line', 'rect', 'roundRect', 'straightConnector1'];
const KNOWN_GRAPHICS = /\/(picture|chart|chartex|diagram|wordprocessing(Shape|Group|Canvas))$/;
const SHAPE_CONTENTS = ['v:textbox', 'v:textpath', 'v:imagedata'];

/** What an element inside a drawing shows besides text. */
export function unreadKindOf(element: XmlElement): UnreadKind | undefined {
  const { name, attributes } = element;
  switch (name) {
    case 'a:prstGeom':
      return PLAIN_SHAPES.includes(attributes.prst ?? '') ? undefined : 'drawing';
    case 'a:graphicData':
      return KNOWN_GRAPHICS.test(attributes.uri ?? '') ? undefined : 'drawing';
    case 'v:shape':
      return SHAPE_CONTENTS.some((it) => childAt(element, it)) ? undefined : 'drawing';
    case 'v:fill':
      return attributes.id || attributes.src ? 'picture' : undefined;
    default:
      return UNREAD[name];
  }
}
