export const destination = {
  title: ['Destination', 'Destino'],
  about: [
    'Keeps these records in tables of your own PostgreSQL or MySQL.',
    'Mantém estes registros em tabelas do seu próprio PostgreSQL ou MySQL.',
  ],
  set: ['Set a destination', 'Definir um destino'],
  change: ['Change destination', 'Alterar o destino'],
  stop: ['Remove destination', 'Remover o destino'],
  stopHint: [
    'Unless they are dropped, the tables stay in your database as they are. They get no more changes, and people who are erased later stay in them.',
    'Se não forem excluídas, as tabelas ficam no seu banco de dados como estão. Elas não recebem mais alterações, e quem tiver os dados apagados depois continua nelas.',
  ],
  drop: [
    'Drop the present tables, with all their rows',
    'Excluir as tabelas atuais, com todas as linhas',
  ],
  url: ['Database address', 'Endereço do banco de dados'],
  urlHint: [
    'postgres://user@host:5432/database or mysql://user@host:3306/database',
    'postgres://usuario@servidor:5432/banco ou mysql://usuario@servidor:3306/banco',
  ],
  password: ['Password', 'Senha'],
  passwordKept: [
    'Leave it empty to keep it, unless the address changes.',
    'Deixe em branco para mantê-la, a menos que o endereço mude.',
  ],
  prefix: ['Table prefix', 'Prefixo das tabelas'],
  prefixHint: [
    'Begins each table’s name. If empty, the connection’s name.',
    'Inicia o nome de cada tabela. Se ficar em branco, vale o nome da conexão.',
  ],
  authority: ['Certificate authority', 'Autoridade certificadora'],
  authorityHint: [
    'Only if the server’s certificate is not from a public one. Paste the PEM file’s text.',
    'Só se o certificado do servidor não for de uma autoridade pública. Cole o texto do arquivo PEM.',
  ],
  moving: [
    'If these are other tables, the present ones get no more changes or erasures. Unless they are dropped, they stay where they are.',
    'Se as tabelas forem outras, as atuais não recebem mais alterações nem apagamentos. Se não forem excluídas, ficam onde estão.',
  ],
  save: ['Test and save', 'Testar e salvar'],
  copying: ['Copying all records', 'Copiando todos os registros'],
  behind: ['Catching up', 'Atualizando'],
  in_step: ['Up to date', 'Em dia'],
  failing: ['Failing', 'Com falha'],
  retrying: [
    'Jobs go on, and nothing is lost. Catraca keeps trying.',
    'As tarefas continuam e nada se perde. O Catraca segue tentando.',
  ],
  waiting: [
    '{changes, plural, one {# change waits} other {# changes wait}}, since {time}',
    '{changes, plural, one {# alteração aguarda} other {# alterações aguardam}}, desde {time}',
  ],
  reachedAt: ['Last checked: {time}', 'Última conferência: {time}'],
  noTables: [
    'The tables appear with the first records.',
    'As tabelas aparecem com os primeiros registros.',
  ],
  table: [
    '{name}: {count, plural, one {# field} other {# fields}}',
    '{name}: {count, plural, one {# campo} other {# campos}}',
  ],
  field: ['Field', 'Campo'],
  column: ['Column', 'Coluna'],
  type: ['Type', 'Tipo'],
  boolean: ['Yes or no', 'Sim ou não'],
  integer: ['Whole number', 'Número inteiro'],
  decimal: ['Decimal', 'Decimal'],
  date: ['Date', 'Data'],
  timestamp: ['Date and time', 'Data e hora'],
  json: ['JSON', 'JSON'],
  text: ['Text', 'Texto'],
} as const;
