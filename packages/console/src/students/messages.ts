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
  cardHint: ['As the kiosk’s reader types it.', 'Como o leitor do totem digita.'],
  active: ['Active', 'Ativo'],
  activeHint: [
    'An inactive student can leave, but not enter.',
    'Um aluno inativo pode sair, mas não entrar.',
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
