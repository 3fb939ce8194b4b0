import { catalogue } from '../i18n/catalogue.js';

export const conflict = catalogue({
  title: ['Someone else saved a change first', 'Outra pessoa salvou uma alteração antes'],
  clash: ['saving replaces this with yours', 'ao salvar, vale o que você digitou'],
  next: [
    'What you typed is still in the form, and their other changes were added to it. Check it and save again.',
    'O que você digitou continua no formulário, junto com as outras alterações. Confira e salve de novo.',
  ],
});

export const fieldProblems = catalogue({
  required: ['is required', 'é obrigatório'],
  taken: ['is already in use', 'já está em uso'],
  checkDigits: ['has wrong check digits', 'tem dígitos verificadores errados'],
  cpf: ['must have 11 digits', 'deve ter 11 dígitos'],
  email: ['must be an email address', 'deve ser um endereço de e-mail'],
  yesOrNo: ['must be yes or no', 'deve ser sim ou não'],
  wholeNumber: ['must be a whole number, such as 1000', 'deve ser um número inteiro, como 1000'],
  tooLong: ['must have at most {value} characters', 'deve ter no máximo {value} caracteres'],
  repeated: ['is also in row {value}', 'também está na linha {value}'],
  belongsTo: ['belongs to {value}', 'pertence a {value}'],
  future: ['must not be in the future', 'não pode estar no futuro'],
  beforeStart: ['must not be before the check-in', 'não pode ser antes da entrada'],
  tooLongAVisit: ['must be within 7 days of the check-in', 'deve ser até 7 dias após a entrada'],
  tooOld: ['is older than records are kept', 'é anterior ao período de retenção'],
});
