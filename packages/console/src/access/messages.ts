import { catalogue } from '../i18n/catalogue.js';

export const access = catalogue({
  title: ['Access', 'Acessos'],
  description: [
    'The tokens of people, kiosks, signs and scripts.',
    'Os tokens de pessoas, totens, painéis e scripts.',
  ],
  new: ['Give access', 'Dar acesso'],
  create: ['Create', 'Criar'],
  show: ['Show', 'Mostrar'],
  all: ['Every role', 'Todos os perfis'],
  none: ['No tokens', 'Nenhum token'],
  noneHint: [
    'A sign-in link is listed once it is used.',
    'Um link de acesso aparece aqui depois de usado.',
  ],
  kind: ['Role', 'Perfil'],
  sign: ['Corridor sign', 'Painel de corredor'],
  building: ['Building', 'Prédio'],
  may_admin: ['May do everything.', 'Pode fazer tudo.'],
  may_staff: [
    'Checks people in, reads personal data, corrects visits and runs jobs.',
    'Registra entradas, lê dados pessoais, corrige visitas e executa tarefas.',
  ],
  may_viewer: ['Reads figures, with no personal data.', 'Vê números, sem dados pessoais.'],
  may_sign: [
    'Shows the seats free, with no personal data.',
    'Mostra os lugares livres, sem dados pessoais.',
  ],
  may_kiosk: ['Scans at one room’s door.', 'Faz leituras na porta de uma sala.'],
  methods: ['It accepts', 'Ele aceita'],
  methodsHint: [
    'Anyone can type someone else’s matrícula or CPF.',
    'Qualquer pessoa pode digitar a matrícula ou o CPF de outra.',
  ],
  noMethod: ['Choose at least one.', 'Escolha ao menos um.'],
  name: ['Name', 'Nome'],
  nameHint: ['Whose it is, or where.', 'De quem é, ou onde fica.'],
  since: ['Since', 'Desde'],
  asToken: ['Show a token instead of a link', 'Mostrar um token em vez de um link'],
  asTokenHint: ['For a script, or to paste by hand.', 'Para um script, ou para colar à mão.'],
  token: ['Token', 'Token'],
  tokenHint: ['Copy it now: it is not shown again.', 'Copie agora: ele não será mostrado de novo.'],
  link: ['Link', 'Link'],
  linkCode: ['The link as a QR code', 'O link em código QR'],
  linkHint: [
    'Scan or open this on the device that is to be signed in. It works once, until {time}.',
    'Leia ou abra no aparelho que deve ser conectado. Funciona uma só vez, até {time}.',
  ],
  loopback: [
    'This address works only on this computer. For another device, open the console at the server’s network address first.',
    'Este endereço só funciona neste computador. Para outro aparelho, abra antes o console pelo endereço de rede do servidor.',
  ],
  copy: ['Copy', 'Copiar'],
  copied: ['Copied', 'Copiado'],
  revoke: ['Revoke', 'Revogar'],
  revoked: ['Revoked', 'Revogado'],
  revokeConsequence: [
    '“{name}” stops working at once, on every device that uses it.',
    '“{name}” deixa de funcionar na hora, em todos os aparelhos que o usam.',
  ],
  revokeOwn: [
    'This is the token that you are using. You will be signed out.',
    'Este é o token que você está usando. Sua sessão será encerrada.',
  ],
});
