export const projects = {
  title: ['Projects', 'Projetos'],
  description: [
    'The documents of each case, and what was asked about them.',
    'Os documentos de cada caso, e o que já foi perguntado sobre eles.',
  ],
  none: ['No projects yet', 'Nenhum projeto ainda'],
  noneHint: [
    'A project holds the documents of one case, for you to ask about.',
    'Um projeto reúne os documentos de um caso, para você fazer perguntas sobre eles.',
  ],
  noMatches: ['No project has that name.', 'Nenhum projeto tem esse nome.'],
  find: ['Find a project', 'Buscar um projeto'],
  create: ['New project', 'Novo projeto'],
  createIt: ['Create', 'Criar'],
  name: ['Name', 'Nome'],
  connection: ['Answered by', 'Quem responde'],
  noConnection: [
    'None of your connections answers questions about documents. An administrator can add one.',
    'Nenhuma das suas conexões responde a perguntas sobre documentos. Peça uma à administração.',
  ],
  delete: ['Delete the project', 'Excluir o projeto'],
  deleteHint: [
    'Its documents and this page are deleted. Answers and reports, with their quotes, stay among the connection’s records.',
    'Os documentos e esta página serão excluídos. As respostas e os relatórios, com os trechos citados, continuam entre os registros da conexão.',
  ],

  documents: ['Documents', 'Documentos'],
  documentsHint: ['PDF, Word (.docx) or plain text.', 'PDF, Word (.docx) ou texto simples.'],
  noDocuments: ['There are none yet.', 'Ainda não há nenhum.'],
  findDocument: ['Find a document', 'Buscar um documento'],
  partly: ['In part', 'Parcial'],
  unreadable: ['Unreadable', 'Ilegível'],
  deleteDocument: ['Delete “{name}”?', 'Excluir “{name}”?'],
  deleteDocumentHint: [
    'Later questions will not read it. Earlier answers keep their quotes from it.',
    'As próximas perguntas não o levarão em conta. As respostas anteriores mantêm os trechos citados.',
  ],
  unread: ['What was not read', 'O que não foi lido'],
  unreadHint: [
    'No answer takes these parts into account. Check them yourself.',
    'Nenhuma resposta leva estas partes em conta. Confira-as pessoalmente.',
  ],

  addDocuments: ['Add documents', 'Adicionar documentos'],
  addFolder: ['Add a folder', 'Adicionar uma pasta'],
  sending: [
    'Sending {current, number} of {total, number}. Keep this tab open.',
    'Enviando {current, number} de {total, number}. Mantenha esta aba aberta.',
  ],
  added: [
    '{count, plural, one {# document added} other {# documents added}}',
    '{count, plural, one {# documento adicionado} other {# documentos adicionados}}',
  ],
  partlyRead: [
    'What is named below will not be read.',
    'O que está indicado abaixo não será lido.',
  ],
  notAdded: [
    '{count, plural, one {# file was not added} other {# files were not added}}',
    '{count, plural, one {# arquivo não foi adicionado} other {# arquivos não foram adicionados}}',
  ],
  tooLarge: [
    'It is larger than {mib} MB. Split it.',
    'Tem mais de {mib} MB. Divida o arquivo em partes.',
  ],
  taken: [
    '{count, plural, one {The project has a document with this name already} other {The project has documents with these # names already}}',
    '{count, plural, one {O projeto já tem um documento com este nome} other {O projeto já tem documentos com estes # nomes}}',
  ],
  replace: ['Replace', 'Substituir'],
  keepBoth: ['Keep both', 'Manter os dois'],
  skip: ['Send only the others', 'Enviar só os outros'],

  ask: ['Ask', 'Perguntar'],
  request: ['What do you want to know?', 'O que você quer saber?'],
  requestHint: [
    'A question is answered from the passages that best match it. An analysis reads every document, takes longer, and gives a report.',
    'Uma pergunta é respondida com os trechos mais ligados a ela. Uma análise lê todos os documentos, demora mais e gera um relatório.',
  ],
  analyse: ['Analyse every document', 'Analisar todos os documentos'],
  addFirst: ['Add a document first.', 'Adicione um documento primeiro.'],
  arriving: [
    '{count, plural, one {# document is on its way. What you ask will wait for it.} other {# documents are on their way. What you ask will wait for them.}}',
    '{count, plural, one {# documento está chegando. O que você pedir vai esperar por ele.} other {# documentos estão chegando. O que você pedir vai esperar por eles.}}',
  ],
  questions: ['Questions and answers', 'Perguntas e respostas'],
  noQuestions: ['Nothing has been asked yet.', 'Nada foi perguntado ainda.'],
  reports: ['Reports', 'Relatórios'],
  noReports: ['No analysis has been asked for yet.', 'Nenhuma análise foi pedida ainda.'],
  askedAt: ['Asked {time}', 'Pedido em {time}'],
  until: ['{why}, until {time}', '{why}, até {time}'],
  needsAdmin: [
    'It goes on once an administrator has mended the connection.',
    'O trabalho continua assim que a administração corrigir a conexão.',
  ],
  stop: ['Stop', 'Interromper'],
  stopHint: [
    'No answer or report is written. If you ask for the same analysis again, what was read is not paid for twice.',
    'Não haverá resposta nem relatório. Se você pedir a mesma análise de novo, o que já foi lido não é pago outra vez.',
  ],
  goOn: ['Let it go on', 'Deixar continuar'],
  wentWrong: ['What went wrong', 'O que deu errado'],
  backToProject: ['Back to the project', 'Voltar ao projeto'],
  print: ['Print', 'Imprimir'],
  read: ['Read the result', 'Ler o resultado'],
  openFinding: ['Open the passage of finding {number}', 'Abrir o trecho do achado {number}'],
  passage: ['Cited passage', 'Trecho citado'],
} as const;
