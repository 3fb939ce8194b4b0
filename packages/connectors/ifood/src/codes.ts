import { words, type Words } from '@catraca/connector-kit';

// What iFood's codes mean. No list is complete, and a report shows any other code as it came.

export const ENTRY_NAMES: Record<string, Words> = {
  ORDER_PAYMENT: words('Payment of the order', 'Pagamento do pedido'),
  ORDER_COMMISSION: words('Commission', 'Comissão'),
  PAYMENT_TRANSACTION_FEE: words('Payment fee', 'Taxa de transação'),
  SERVICE_FEE: words('Service fee', 'Taxa de serviço'),
  DELIVERY_FEE_IFOOD: words('Delivery by iFood', 'Entrega pelo iFood'),
  IFOOD_SUBSIDY: words('Promotion paid by iFood', 'Promoção paga pelo iFood'),
  STORE_SUBSIDY: words('Promotion paid by the shop', 'Promoção paga pela loja'),
};
export const COMMISSION = 'ORDER_COMMISSION';
export const FEES = ['PAYMENT_TRANSACTION_FEE', 'SERVICE_FEE', 'DELIVERY_FEE_IFOOD'];

export const isKnownEntry = (name: string): boolean => Object.hasOwn(ENTRY_NAMES, name);

export const isCancelled = (status: unknown): boolean =>
  status === 'CANCELLED' || status === 'CANCELED';

export type PayoutState = 'paid' | 'toBePaid' | 'failed';

/** Of a settlement or an anticipation. A status that is not known is never taken for a payment. */
export function payoutState(status: unknown): PayoutState {
  if (status === 'SUCCEED') return 'paid';
  return status === 'FAILED' || isCancelled(status) ? 'failed' : 'toBePaid';
}

const CANCELLED = words('Cancelled', 'Cancelado');

export const STATUSES = {
  PLACED: words('Placed', 'Feito'),
  CONFIRMED: words('Confirmed', 'Confirmado'),
  DISPATCHED: words('Dispatched', 'Despachado'),
  CONCLUDED: words('Concluded', 'Concluído'),
  CANCELLED,
  CANCELED: CANCELLED,
  SUCCEED: words('Paid', 'Pago'),
  PENDING: words('Pending', 'Pendente'),
  SCHEDULED: words('Scheduled', 'Agendado'),
  FAILED: words('Failed', 'Falhou'),
};

export const TYPES = {
  ORDER: words('Order', 'Pedido'),
  REPASSE: words('Payout', 'Repasse'),
  BOLETO: words('Bill to the shop', 'Boleto a pagar'),
  REGISTRO_RECEBIVEIS: words('Registered receivable', 'Registro de recebíveis'),
  RENEGOCIADA: words('Renegotiated', 'Renegociada'),
  REPASSE_ANTECIPADO_DIARIO: words('Daily anticipation', 'Antecipação diária'),
  REPASSE_ANTECIPADO_SEMANAL: words('Weekly anticipation', 'Antecipação semanal'),
};

export const CATEGORIES = {
  FOOD: words('Restaurant', 'Restaurante'),
  GROCERY: words('Grocery', 'Mercado'),
};

export const CHANNELS = {
  IFOOD: words('iFood', 'iFood'),
  DIGITAL_CATALOG: words('Digital menu', 'Cardápio digital'),
  POS: words('Point of sale', 'Ponto de venda'),
};

const CONCLUDED = words('Sale concluded', 'Venda concluída');
const CANCELLATION = words('Sale cancelled', 'Venda cancelada');

export const TRIGGERS = {
  SALE_CONCLUDED: CONCLUDED,
  ORDER_CONCLUDED: CONCLUDED,
  SALE_CANCELLED: CANCELLATION,
  ORDER_CANCELLED: CANCELLATION,
};
