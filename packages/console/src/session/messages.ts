export const session = {
  signIn: ['Sign in', 'Entrar'],
  signOut: ['Sign out', 'Sair'],
  token: ['Token or sign-in link', 'Token ou link de acesso'],
  showToken: ['Show the token', 'Mostrar o token'],
  firstTime: [
    'First time here? On the server, <code>catraca token admin</code> prints the administrator’s token.',
    'Primeira vez? No servidor, <code>catraca token admin</code> mostra o token de administração.',
  ],
  others: [
    'Students, kiosks and signs use a link from the administrator.',
    'Alunos, totens e painéis usam um link fornecido pela administração.',
  ],
  revoked: [
    'This device’s access has ended. Ask the administrator for a new link or token.',
    'O acesso deste aparelho terminou. Peça um novo link ou token à administração.',
  ],
  scansKept: [
    'Unsent scans are kept, and are sent once it is paired with the same room again.',
    'As leituras não enviadas ficam guardadas, e seguem quando ele for pareado de novo com a mesma sala.',
  ],
  linkTitle: ['Sign in on this device', 'Entrar neste aparelho'],
  linkWorksOnce: [
    'This link works once. Use it on the device that should stay signed in.',
    'Este link funciona uma só vez. Use-o no aparelho que deve ficar conectado.',
  ],
  linkReplaces: [
    'Someone is signed in on this browser, and will be signed out.',
    'Já há uma sessão neste navegador, e ela será encerrada.',
  ],
  linkSpent: [
    'This link was already used, or has expired. Ask for a new one.',
    'Este link já foi usado ou expirou. Peça um novo.',
  ],
  linkUse: ['Continue', 'Continuar'],
  linkLeave: ['Go to the start', 'Ir para o início'],
} as const;
