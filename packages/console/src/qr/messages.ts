export const camera = {
  view: ['What the camera sees', 'Imagem da câmera'],
  needsHttps: [
    'The camera works only over HTTPS. Use a card, a badge reader or the kiosk’s keypad.',
    'A câmera só funciona com HTTPS. Use o cartão, o leitor de crachá ou o teclado do totem.',
  ],
  denied: [
    'The browser may not use the camera. Allow it in the site’s settings.',
    'O navegador não tem permissão para usar a câmera. Libere nas configurações do site.',
  ],
  missing: [
    'No camera could be opened. Another app may be using it.',
    'Não foi possível abrir a câmera. Outro aplicativo pode estar usando.',
  ],
} as const;
