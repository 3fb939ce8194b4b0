export const common = {
  loading: ['Loading', 'Carregando'],
  retry: ['Try again', 'Tentar de novo'],
  more: ['Show more', 'Mostrar mais'],
  close: ['Close', 'Fechar'],
  cancel: ['Cancel', 'Cancelar'],
  save: ['Save', 'Salvar'],
  edit: ['Edit', 'Editar'],
  delete: ['Delete', 'Excluir'],
  actions: ['Actions', 'Ações'],
  yes: ['Yes', 'Sim'],
  no: ['No', 'Não'],
} as const;
