import { catalogue } from '../i18n/catalogue.js';

export const students = catalogue({
  title: ['Students', 'Alunos'],
  description: [
    'Open one for their badge, sign-in link and visits.',
    'Abra um aluno para ver crachá, link de acesso e visitas.',
  ],
  new: ['New student', 'Novo aluno'],
  edit: ['Edit the student', 'Editar o aluno'],
  search: ['Find by name, matrícula, CPF or card', 'Buscar por nome, matrícula, CPF ou cartão'],
  noMatch: ['No student matches', 'Nenhum aluno encontrado'],
  none: ['No students yet', 'Ainda não há alunos'],
  noneHint: [
    'An administrator adds them one by one, imports a spreadsheet or syncs a roster.',
    'A administração os cadastra um a um, importa uma planilha ou sincroniza outro sistema.',
  ],
  removed: ['Removed student', 'Aluno removido'],
  details: ['Details', 'Detalhes'],
  name: ['Name', 'Nome'],
  matricula: ['Matrícula', 'Matrícula'],
  email: ['Email', 'E-mail'],
  cpf: ['CPF', 'CPF'],
  card: ['Card', 'Cartão'],
  cardHint: [
    'As the kiosk’s reader types it; case and separators do not matter. No import brings back a card that you remove.',
    'Como o leitor do totem digita; maiúsculas e separadores não importam. Nenhuma importação devolve um cartão removido.',
  ],
  active: ['Active', 'Ativo'],
  activeHint: [
    'Untick to suspend: the student can leave but not enter, and no import or roster undoes that.',
    'Desmarque para suspender: o aluno pode sair, mas não entrar, e nenhuma importação ou sincronização desfaz isso.',
  ],
  addedByHand: ['Added by hand', 'Cadastrado à mão'],
  addedByHandHint: [
    'Stays active when missing from a file that lists every student.',
    'Continua ativo se faltar em um arquivo que lista todos os alunos.',
  ],
  suspended: ['Suspended', 'Suspenso'],
  suspend: ['Suspend', 'Suspender'],
  suspendConsequence: [
    'They stay inactive even if an import or a roster lists them again.',
    'O aluno continua inativo mesmo que uma importação ou sincronização volte a listá-lo.',
  ],
  suspension: ['Suspension', 'Suspensão'],
  suspendedSince: [
    'Since {time, date, medium}. Only an edit here lifts it.',
    'Desde {time, date, medium}. Só uma edição aqui a desfaz.',
  ],
  suspensionPresumed: [
    'Possibly: who deactivated them was not recorded. Only an edit here activates them.',
    'Possível: não há registro de quem o desativou. Só uma edição aqui o reativa.',
  ],
  removedCards: ['Removed cards', 'Cartões removidos'],
  sharedCards: [
    '{count, plural, one {# card belongs} other {# cards belong}} to more than one student',
    '{count, plural, one {# cartão pertence} other {# cartões pertencem}} a mais de um aluno',
  ],
  sharedCardsHint: [
    'They differ only in case or separators, so each works only as it is written here. Remove or change the wrong one.',
    'Eles só diferem em maiúsculas ou separadores, e cada um só funciona como está escrito aqui. Remova ou troque o que estiver errado.',
  ],
  inactive: ['Inactive', 'Inativo'],
  badge: ['Badge', 'Crachá'],
  badgeCode: ['The badge’s QR code', 'Código QR do crachá'],
  badgeHint: [
    'A QR code to show at a kiosk, on a phone or on paper.',
    'Um código QR para mostrar no totem, no celular ou em papel.',
  ],
  issueBadge: ['Create the badge', 'Criar o crachá'],
  saveBadge: ['Download', 'Baixar'],
  replaceBadge: ['Replace', 'Substituir'],
  replaceConsequence: [
    'The present badge, and every copy of it, stops working at once.',
    'O crachá atual, e todas as cópias dele, deixam de funcionar na hora.',
  ],
  signInLink: ['Sign-in link', 'Link de acesso'],
  devices: ['Signed-in devices', 'Aparelhos conectados'],
  delete: ['Delete', 'Excluir'],
  deleteConsequence: [
    'The student and their access are removed. Their visits are kept, and an import can add them again.',
    'O aluno e seus acessos são removidos. As visitas são mantidas, e uma importação pode cadastrá-lo de novo.',
  ],
  erase: ['Erase personal data', 'Apagar dados pessoais'],
  eraseConsequence: [
    'This cannot be undone. Their visits become anonymous, and no import or roster will add them again.',
    'Não há como desfazer. As visitas ficam anônimas, e nenhuma importação ou sincronização o cadastrará de novo.',
  ],
});
