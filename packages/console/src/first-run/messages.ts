export const firstRun = {
  title: ['Three steps to your first check-in', 'Três passos até a primeira entrada'],
  room: ['Add a room', 'Cadastre uma sala'],
  student: ['Add a student', 'Cadastre um aluno'],
  checkIn: ['Check them in', 'Registre a entrada'],
  checkInHint: ['The room then fills on this page.', 'A sala aparece ocupada nesta página.'],
  import: ['Import a spreadsheet', 'Importar planilha'],
  done: ['That was your first check-in', 'Essa foi a primeira entrada'],
  next: [
    'Next, put a tablet at the door, so that students can do it themselves. It also shows the code that their phones need to get in.',
    'Agora, ponha um tablet na porta, para que os alunos façam isso sozinhos. Ele também mostra o código de que os celulares precisam para entrar.',
  ],
} as const;
