export const conflict = {
  title: ['Someone else saved a change first', 'Outra pessoa salvou uma alteração antes'],
  clash: ['saving replaces this with yours', 'ao salvar, vale o que você digitou'],
  next: [
    'What you typed is still in the form, and their other changes were added to it. Check it and save again.',
    'O que você digitou continua no formulário, junto com as outras alterações. Confira e salve de novo.',
  ],
} as const;
