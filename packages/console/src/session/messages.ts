export const session = {
  signIn: ['Sign in', 'Entrar'],
  signOut: ['Sign out', 'Sair'],
  token: ['Token or sign-in link', 'Token ou link de acesso'],
  username: ['Username', 'Usuário'],
  password: ['Password', 'Senha'],
  showPassword: ['Show what is typed', 'Mostrar o que foi digitado'],
  forgotten: [
    'Forgot it? An administrator can give you a link to choose another.',
    'Esqueceu? A administração pode lhe dar um link para escolher outra.',
  ],
  or: ['or', 'ou'],
  newPassword: ['New password', 'Nova senha'],
  repeatPassword: ['Repeat it', 'Repita a senha'],
  passwordHint: [
    'At least 15 characters. A few unrelated words make a good one.',
    'Ao menos 15 caracteres. Algumas palavras sem relação entre si dão uma boa senha.',
  ],
  passwordsDiffer: ['The two differ.', 'As duas estão diferentes.'],
  choosePassword: ['Choose your password', 'Escolha sua senha'],
  saveAndSignIn: ['Save and sign in', 'Salvar e entrar'],
  expired: ['Your session has expired', 'Sua sessão expirou'],
  expiredHint: [
    'Sign in again to go on where you were. What you typed is still there.',
    'Entre de novo para continuar de onde parou. O que você digitou continua lá.',
  ],
  expiredNeedsLink: [
    'If you came in by a link, ask for a new one and paste it here.',
    'Se você entrou por um link, peça um novo e cole-o aqui.',
  ],
  expiredList: [
    'Your session has expired, so this list is no longer updated.',
    'Sua sessão expirou, e por isso esta lista não é mais atualizada.',
  ],
  signInAgain: ['Sign in again', 'Entrar de novo'],
  openKeptList: ['Open the evacuation list', 'Abrir a lista de evacuação'],
  ended: [
    'Your session was ended, or your account was changed. Sign in again.',
    'Sua sessão foi encerrada, ou sua conta foi alterada. Entre de novo.',
  ],
  unheard: [
    'The server could not be reached, so your session is not over yet. Leave this page open: it keeps trying.',
    'Não foi possível falar com o servidor, e sua sessão ainda não terminou. Deixe esta página aberta: ela continua tentando.',
  ],
  showToken: ['Show the token', 'Mostrar o token'],
  firstTime: [
    'First time here? On the server, <code>catraca token admin</code> prints the administrator’s token.',
    'Primeira vez? No servidor, <code>catraca token admin</code> mostra o token de administração.',
  ],
  others: [
    'Kiosks, signs and students with no account use a link from the administrator.',
    'Totens, painéis e alunos sem conta usam um link fornecido pela administração.',
  ],
  revoked: [
    'This device’s access has ended. Ask the administrator for a new link or token.',
    'O acesso deste aparelho terminou. Peça um novo link ou token à administração.',
  ],
  scansKept: [
    '{count, plural, one {This kiosk holds # scan that it has not sent. Pair it with the same room again to send it.} other {This kiosk holds # scans that it has not sent. Pair it with the same room again to send them.}}',
    '{count, plural, one {Este totem guarda # leitura não enviada. Para enviá-la, pareie-o de novo com a mesma sala.} other {Este totem guarda # leituras não enviadas. Para enviá-las, pareie-o de novo com a mesma sala.}}',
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
