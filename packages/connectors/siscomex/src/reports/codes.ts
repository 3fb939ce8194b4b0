import { words } from '@catraca/connector-kit';

// What the portal's codes mean. One that is not here is shown as it came.

export const STATUSES = {
  EM_ELABORACAO: words('Being drafted', 'Em elaboração'),
  REGISTRADA: words('Registered', 'Registrada'),
  CARGA_APRESENTADA_PARA_DESPACHO: words(
    'Cargo presented for clearance',
    'Carga apresentada para despacho',
  ),
  ACD_EM_PROCESSAMENTO: words(
    'Presentation of the cargo under way',
    'Apresentação da carga em processamento',
  ),
  LIBERADA_SEM_CONFERENCIA_ADUANEIRA: words(
    'Released without inspection',
    'Liberada sem conferência aduaneira',
  ),
  SELECIONADA_PARA_FISCALIZACAO: words('Selected for inspection', 'Selecionada para fiscalização'),
  EMBARQUE_ANTECIPADO_COM_PENDENCIA_LPCO: words(
    'Early shipment, with a licence pending',
    'Embarque antecipado com pendência de LPCO',
  ),
  EMBARQUE_ANTECIPADO_AUTORIZADO: words(
    'Early shipment authorised',
    'Embarque antecipado autorizado',
  ),
  EMBARQUE_ANTECIPADO_PENDENTE_DE_AUTORIZACAO: words(
    'Early shipment awaiting authorisation',
    'Embarque antecipado pendente de autorização',
  ),
  EM_ANALISE_FISCAL: words('Under fiscal review', 'Em análise fiscal'),
  CONCLUSAO_DA_CONFERENCIA_ADUANA: words('Inspection concluded', 'Conferência aduaneira concluída'),
  DESEMBARACADA_COM_PENDENCIA_LPCO: words(
    'Cleared, with a licence pending',
    'Desembaraçada com pendência de LPCO',
  ),
  DESEMBARACADA: words('Cleared, not yet confirmed', 'Desembaraçada, ainda sem averbação'),
  AVERBADA_SEM_DIVERGENCIA: words('Confirmed with no discrepancy', 'Averbada sem divergência'),
  CANCELADA_PELO_EXPORTADOR: words('Cancelled by the exporter', 'Cancelada pelo exportador'),
  CANCELADA_POR_EXPIRACAO_DE_PRAZO: words(
    'Cancelled on expiry',
    'Cancelada por expiração de prazo',
  ),
  CANCELADA_PELA_ADUANA: words('Cancelled by customs', 'Cancelada pela aduana'),
  CANCELADA_PELA_ADUANA_A_PEDIDO_DO_EXPORTADOR: words(
    'Cancelled by customs at the exporter’s request',
    'Cancelada pela aduana a pedido do exportador',
  ),
  INTERROMPIDA: words('Halted', 'Interrompida'),
};

export const CHANNELS = {
  VERDE: words('Green: no inspection', 'Verde: sem conferência'),
  LARANJA: words('Orange: documents are inspected', 'Laranja: conferência documental'),
  VERMELHO: words(
    'Red: documents and goods are inspected',
    'Vermelho: conferência documental e física',
  ),
};

export const ACT_STATUSES = {
  AGUARDANDO_VINCULO: words('Awaiting its link', 'Aguardando vínculo'),
  VINCULADO: words('Linked', 'Vinculado'),
  NAO_VINCULADO: words('Not linked', 'Não vinculado'),
};

export const CLASSIFICATIONS = {
  80000: words('Ordinary export', 'Exportação normal'),
  80101: words('For use on board', 'Uso e consumo de bordo'),
  80102: words('On consignment', 'Exportação em consignação'),
  80106: words('Used goods of Brazilian origin', 'Material usado nacional'),
  80107: words('Certified bonded deposit', 'Depósito Alfandegado Certificado'),
  80120: words('Goods that had been imported', 'Material nacionalizado'),
  81101: words('Drawback suspension', 'Drawback suspensão comum'),
};
