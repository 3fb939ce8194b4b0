import { catalogue } from '../i18n/catalogue.js';

export const methods = catalogue({
  MATRICULA: ['Matrícula', 'Matrícula'],
  CPF: ['CPF', 'CPF'],
  CARD: ['Card', 'Cartão'],
  QR_CODE: ['Badge', 'Crachá'],
});

export const kiosk = catalogue({
  in: ['In', 'Entrada'],
  out: ['Out', 'Saída'],
  direction: ['Direction', 'Sentido'],
  typing: ['What you are typing', 'O que você vai digitar'],
  erase: ['Erase', 'Apagar'],
  prompt_in: ['Check in here', 'Registre sua entrada'],
  prompt_out: ['Check out here', 'Registre sua saída'],
  promptHow: [
    'Use your card or badge, or type your number.',
    'Use seu cartão ou crachá, ou digite seu número.',
  ],
  asking: ['One moment', 'Um momento'],
  comeIn: ['Come in', 'Pode entrar'],
  entered: ['You are checked in.', 'Entrada registrada.'],
  'already-inside': ['You were already checked in.', 'Sua entrada já estava registrada.'],
  goodbye: ['Goodbye', 'Até logo'],
  left: ['You are checked out.', 'Saída registrada.'],
  no: ['No', 'Não'],
  unreadable: ['That is not a valid number or badge.', 'Número ou crachá inválido.'],
  'not-saved': [
    'There is no network, and this device cannot store the scan. Tell the staff.',
    'Sem rede, e este aparelho não conseguiu guardar a leitura. Avise a equipe.',
  ],
  saved: ['Saved', 'Guardado'],
  savedWhy: [
    'It cannot be checked now, and will be sent later.',
    'Não é possível conferir agora. Será enviado depois.',
  ],
  seatsFree: [
    '{count, plural, =0 {Full} one {# seat free} other {# seats free}}',
    '{count, plural, =0 {Lotada} one {# lugar livre} other {# lugares livres}}',
  ],
  showBadge: ['Show your badge', 'Mostre seu crachá'],
  scanWithPhone: ['Or check in with your phone', 'Ou entre pelo celular'],
  doorCode: ['The room’s code', 'Código da sala'],
  noDoorCode: ['The room’s code returns with the network.', 'O código da sala volta com a rede.'],
  online: ['Online', 'Conectado'],
  offline: ['Offline', 'Sem rede'],
  waiting: [
    '{count, plural, one {# scan} other {# scans}} to send',
    '{count, plural, one {# leitura} other {# leituras}} a enviar',
  ],
  rejected: [
    '{count, plural, one {# scan} other {# scans}} not recorded',
    '{count, plural, one {# leitura não registrada} other {# leituras não registradas}}',
  ],
  forgetRejected: ['Clear this list', 'Limpar esta lista'],
  ofOtherRooms: [
    '{count, plural, one {# scan is} other {# scans are}} from another room. Pair this device with that room again to send them.',
    '{count, plural, one {# leitura é} other {# leituras são}} de outra sala. Pareie este aparelho com ela de novo para enviar.',
  ],
  insecure: [
    'This address is not HTTPS. Scans are kept while the network is down, but the page cannot be reloaded until it is back, and the camera is unavailable.',
    'Este endereço não usa HTTPS. Sem rede as leituras são guardadas, mas a página só pode ser recarregada quando a rede voltar, e a câmera fica indisponível.',
  ],
  settings: ['Kiosk settings', 'Configurações do totem'],
  setting_direction: ['Usual direction', 'Sentido habitual'],
  setting_reader: ['The reader types', 'O leitor digita'],
  setting_camera: ['Camera', 'Câmera'],
  cameraOff: ['Off', 'Desligada'],
  cameraFront: ['Front', 'Frontal'],
  cameraBack: ['Back', 'Traseira'],
  hideSettings: ['Hide the settings button', 'Ocultar o botão de configurações'],
  hideSettingsHint: [
    'To come back, add /settings to the address.',
    'Para voltar, acrescente /settings ao endereço.',
  ],
  unpair: ['Unpair', 'Desparear'],
  unpairConsequence: [
    'It will need a new link or token. {count, plural, =0 {} other {Its unsent scans (#) are kept until it is paired with this room again.}}',
    'Será preciso um novo link ou token. {count, plural, =0 {} other {As leituras não enviadas (#) ficam guardadas até ele ser pareado com esta sala de novo.}}',
  ],
});
