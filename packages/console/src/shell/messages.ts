export const navigation = {
  main: ['Main', 'Principal'],
  menu: ['Menu', 'Menu'],
  skip: ['Skip to the content', 'Pular para o conteúdo'],
  notFound: ['There is no such page', 'Página não encontrada'],
  notFoundHint: [
    'The address is wrong, or your access does not reach it.',
    'O endereço está errado, ou seu acesso não chega até ele.',
  ],
  home: ['Go to the start', 'Ir para o início'],
  crashed: ['This page could not be shown', 'Não foi possível mostrar esta página'],
  reload: ['Reload', 'Recarregar'],
  me: ['My page', 'Minha página'],
  live: ['Live', 'Ao vivo'],
  evacuation: ['Evacuation', 'Evacuação'],
  reports: ['Reports', 'Relatórios'],
  sync: ['Sync', 'Sincronização'],
  rooms: ['Rooms', 'Salas'],
  students: ['Students', 'Alunos'],
  import: ['Import', 'Importar'],
  visits: ['Visits', 'Visitas'],
  rejected: ['Rejected scans', 'Leituras rejeitadas'],
  corrections: ['Corrections', 'Correções'],
  access: ['Access', 'Acessos'],
} as const;

export const roles = {
  admin: ['Administrator', 'Administração'],
  staff: ['Staff', 'Equipe'],
  viewer: ['Viewer', 'Consulta'],
  kiosk: ['Kiosk', 'Totem'],
  student: ['Student', 'Aluno'],
} as const;
