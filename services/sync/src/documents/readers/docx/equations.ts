import { childAt, childrenOf, valueAt, type XmlElement } from './xml.js';

/** An equation's element on one line, or undefined if its layout has no such form here. */
export function linear(
  element: XmlElement,
  textOf: (element: XmlElement) => string,
): string | undefined {
  const part = (name: string): string => childrenOf(element, name).map(textOf).join('');
  const marked = (sign: string, name: string): string => {
    const text = part(name);
    return text && `${sign}(${text})`;
  };
  const scripts = (): string => marked('_', 'm:sub') + marked('^', 'm:sup');
  const sign = (name: string, usual: string): string =>
    valueAt(childAt(element, `${element.name}Pr`), name) ?? usual;

  switch (element.name) {
    case 'm:f':
      return `(${part('m:num')})/(${part('m:den')})`;
    case 'm:sSub':
    case 'm:sSup':
    case 'm:sSubSup':
      return part('m:e') + scripts();
    case 'm:rad':
      return `${marked('^', 'm:deg')}√(${part('m:e')})`;
    case 'm:nary':
      return `${sign('m:chr', '∫')}${scripts()} ${part('m:e')}`;
    case 'm:func':
      return `${part('m:fName')} ${part('m:e')}`;
    case 'm:d': {
      const terms = childrenOf(element, 'm:e').map(textOf).join(sign('m:sepChr', '|'));
      return sign('m:begChr', '(') + terms + sign('m:endChr', ')');
    }
    default:
      return undefined;
  }
}
