import { HTTP_PHRASES, HTTP_SENTENCES } from '../sync/http-in-portuguese.js';

/** The server's free text has no codes. These are the sentences that people meet most. */
const SENTENCES: [english: RegExp, portuguese: string][] = [
  [/^The file is empty\.$/, 'O arquivo está vazio.'],
  [/^The header in row (\d+) lacks a column:/, 'Falta uma coluna no cabeçalho, na linha $1:'],
  [
    /^The file has no header row\. It needs these columns:/,
    'O arquivo não tem cabeçalho. Ele precisa destas colunas:',
  ],
  [
    /^The header in row (\d+)(?: of( ".*"))? has two columns for (".*")\. Keep one\.$/,
    'O cabeçalho$2, na linha $1, tem duas colunas para $3. Deixe só uma.',
  ],
  [/^The file has no column /, 'O arquivo não tem a coluna '],
  [
    /^The file is not text in one known encoding\..*/,
    'O arquivo não é texto em uma codificação conhecida. Salve-o como XLSX sem senha ou como UTF-8.',
  ],
  [
    /^The file is a ZIP but not XLSX\..*/,
    'O arquivo é um ZIP, mas não XLSX. Salve-o como XLSX ou CSV.',
  ],
  [
    /^The (XLSX or ZIP file|workbook) is damaged.*/s,
    'A planilha está danificada ou protegida por senha.',
  ],
  [
    /^Line (\d+) would have garbled accents.*/,
    'A linha $1 ficaria com os acentos trocados: o arquivo mistura codificações, ou usa uma antiga. Corrija-os e salve-o como UTF-8.',
  ],
  [/^Row (\d+) has more than (\d+) characters\.$/, 'A linha $1 tem mais de $2 caracteres.'],
  [
    /^The row has more cells than the header\..*(".+").*/s,
    'A linha tem mais células que o cabeçalho. Ponha entre aspas os valores que contêm $1.',
  ],
  [/^The row has a stray quote.*/, 'A linha tem aspas sem par. Remova-as ou feche-as.'],
  [
    /^A quote opens in this row and takes in the next (\d+) .* rows of (.*)\. Remove.*/s,
    'Há aspas que abrem nesta linha e engolem mais $1, onde parecem estar $2. Remova as aspas ou as quebras de linha da célula.',
  ],
  [
    /^Row (\d+) has no readable matrícula.*/,
    'A linha $1 não tem matrícula legível, e não se sabe quem falta. Nada foi alterado.',
  ],
  [/^The file lists no student\..*/, 'O arquivo não lista nenhum aluno. Nada foi alterado.'],
  [/^The list has no entries\.$/, 'A lista está vazia.'],

  [
    /^was rounded by a spreadsheet.*/,
    'a planilha arredondou o valor, como em 1,23E+11. Formate a coluna como texto e preencha de novo',
  ],
  [
    /^was turned into a date.*/,
    'a planilha transformou o valor em data. Formate a coluna como texto e preencha de novo',
  ],
  [
    /^is a formula with no stored result.*/,
    'é uma fórmula sem resultado gravado. Abra o arquivo em uma planilha e salve-o',
  ],
  [/^has garbled accents.*/, 'tem acentos trocados. Digite-os de novo'],
  [
    /^is words, unlike those above it.*/,
    'são palavras, ao contrário das de cima, e a linha pode ser um rodapé',
  ],
  [/^is a spreadsheet's error.*/, 'é um erro da planilha, e não um valor'],
  [/^is also in row (\d+) of sheet/, 'também está na linha $1 da aba'],
  [/^may be (.+), which is stored under another name$/, 'pode ser $1, cadastrada com outro nome'],
  [/^was suspended by staff.*/, 'foi suspenso pela equipe, e continua inativo'],
  [/^may have been suspended by staff.*/, 'pode ter sido suspenso pela equipe, e continua inativo'],
  [/^was removed by staff.*/, 'foi removido pela equipe, e não é devolvido'],
  [/^was closed by staff.*/, 'foi fechada pela equipe, e continua fechada'],
  [/^(".*") does not say whether the student.*/, '$1 não diz se o aluno continua matriculado'],
  [/^must be a date, such as/, 'deve ser uma data, como'],
  [
    /^This student was erased\..*/,
    'Os dados deste aluno foram apagados. A administração pode liberar um novo cadastro.',
  ],
  [
    /^Row (\d+) of sheet (".*") has no readable matrícula.*/,
    'A linha $1 da aba $2 não tem matrícula legível, e não se sabe quem falta. Nada foi alterado.',
  ],
  [/^has lost its zeros; this student is/, 'perdeu os zeros; este aluno é'],
  [/^must be classroom, .*/, 'deve ser sala de aula, laboratório, auditório ou sala de estudo'],
  [/^must be in 24-hour times.*/, 'deve ser como "seg-sex 08:00-22:00; sáb 08:00-12:00"'],

  ...HTTP_SENTENCES,
  [/^HTTP (\d+) from /, 'HTTP $1 de '],
  [/^No whole reply came before the deadline/, 'A resposta não chegou inteira dentro do prazo'],
  [/^No whole reply came/, 'A resposta não chegou inteira'],
  [
    /^Different rows have this key.*/,
    'Linhas diferentes têm esta chave, e só uma delas foi guardada. Escolha uma chave única',
  ],
  [
    /^(\d+) of (\d+) records are gone from the source.*/,
    '$1 de $2 registros sumiram da origem, o que é mais de um décimo. Nenhum é marcado como excluído até alguém confirmar',
  ],
  [
    /^Its worker died (\d+) times.*/,
    'O processo caiu $1 vezes ao executar este passo, mesmo sozinho. Pode faltar memória',
  ],
  [
    /^This release has no connector (".*")\..*/,
    'Esta versão não tem o conector $1. Use uma versão que o tenha, ou cancele as tarefas e exclua a conexão.',
  ],
  [
    /^iFood counts (\d+) sales and sent (\d+).*/,
    'O iFood conta $1 vendas e enviou $2, em duas leituras',
  ],
  [/^The login was refused with/, 'O login foi recusado com'],
  [/^iFood refused the client id and secret with/, 'O iFood recusou o client id e o segredo com'],
  [/^SIEG does not accept the API key$/, 'A SIEG não aceita a chave de API'],
  [
    /^(?:Unreadable\. )?It is not text, Markdown, PDF or DOCX$/,
    'Não é texto, Markdown, PDF nem DOCX',
  ],
  [
    /^(?:Unreadable\. )?It is not text, .*damaged.*/,
    'Não é texto, Markdown, PDF nem DOCX, ou está danificado ou tem senha',
  ],
  [/^(?:Unreadable\. )?It is a damaged PDF.*/, 'É um PDF danificado, ou não é um PDF'],
  [
    /^(?:Unreadable\. )?It is (\w+), which is not read.*/,
    'É $1, que não é lido: salve como PDF ou DOCX',
  ],
  [/^(?:Unreadable\. )?It needs a password$/, 'Precisa de senha'],
  [/^(?:Unreadable\. )?It holds no text$/, 'Não contém texto'],
  [
    /^(?:Unreadable\. )?It holds no text: a scan.*/,
    'Não contém texto: uma digitalização precisa de OCR antes',
  ],
  [/^The project (".*") has no documents$/, 'O projeto $1 não tem documentos'],
  [
    /^There is nothing to check yet:.*/,
    'Ainda não há o que consultar: informe as chaves das notas',
  ],
];

/** Parts that many sentences share. */
const PHRASES: [english: RegExp, portuguese: string][] = [
  [/" or "/g, '" ou "'],
  [/" and "/g, '" e "'],
  ...HTTP_PHRASES,
];

/** Any other text is left as it is. */
export function inPortuguese(text: string): string {
  const sentence = SENTENCES.find(([english]) => english.test(text));
  return sentence ? [sentence, ...PHRASES].reduce((it, pair) => it.replace(...pair), text) : text;
}
