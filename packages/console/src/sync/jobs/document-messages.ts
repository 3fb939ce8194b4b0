import { catalogue } from '../../i18n/catalogue.js';

export const documents = catalogue({
  notRead: ['Not read by the model', 'Não lido pelo modelo'],
  notReadHint: [
    'The result says nothing of these parts. Check them yourself.',
    'O resultado não diz nada sobre estas partes. Confira-as você mesmo.',
  ],
  partlyRead: ['The model will not see:', 'O modelo não verá:'],
  passagesMissed: [
    '{missed, number} of its {passages, number} passages were not analysed.',
    '{missed, number} dos seus {passages, number} trechos não foram analisados.',
  ],
  page: [
    '{count, plural, one {page} other {pages}} {places}',
    '{count, plural, one {página} other {páginas}} {places}',
  ],
  paragraph: [
    '{count, plural, one {paragraph} other {paragraphs}} {places}',
    '{count, plural, one {parágrafo} other {parágrafos}} {places}',
  ],
});

export const unreadKinds = catalogue({
  scan: [
    'Scans or pictures with little or no text',
    'Digitalizações ou imagens com pouco ou nenhum texto',
  ],
  no_text: ['Pages with no text', 'Páginas sem texto'],
  picture: ['Pictures', 'Imagens'],
  drawing: ['Drawings or handwriting', 'Desenhos ou escrita à mão'],
  chart: ['Charts or diagrams', 'Gráficos ou diagramas'],
  equation: ['The layout of equations', 'A disposição das equações'],
  attachment: ['Embedded or attached files', 'Arquivos incorporados ou anexados'],
  field: ['Fields with no stored result', 'Campos sem resultado salvo'],
  form: ['An XFA form', 'Um formulário XFA'],
  numbering: [
    'The style of list numbers, which were read as digits',
    'O estilo da numeração das listas, que foi lida como algarismos',
  ],
  deletion: ['Text deleted in tracked changes', 'Texto excluído no controle de alterações'],
  strike: [
    'Lines through text, which was read as if it stood',
    'Riscos sobre o texto, que foi lido como se valesse',
  ],
  characters: [
    'Characters that the font does not identify',
    'Caracteres que a fonte não identifica',
  ],
  unknown: ['Damaged or unknown content', 'Conteúdo danificado ou desconhecido'],
  earlier_release: [
    'What an earlier release may have missed: upload the document again',
    'O que uma versão anterior pode ter deixado de ler: envie o documento de novo',
  ],
});
