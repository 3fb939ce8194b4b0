import { labelledObject } from '@catraca/connector-kit';

export const fields = labelledObject({
  labels: {
    region: ['Region', 'Região'],
    modelId: ['Model', 'Modelo'],
    endpoint: ['Endpoint', 'Endpoint'],
    maxTokens: ['Tokens in a reply', 'Tokens por resposta'],
    burndown: ['Burndown rate', 'Fator de consumo'],
    chunkCharacters: ['Characters in a call', 'Caracteres por chamada'],
    tokenCap: ['Tokens in a job', 'Tokens por tarefa'],
    exhaustiveWording: ['Phrases that ask for everything', 'Expressões que pedem tudo'],
    apiKey: ['API key', 'Chave de API'],
    accessKeyId: ['Access key ID', 'ID da chave de acesso'],
    secretAccessKey: ['Secret access key', 'Chave de acesso secreta'],
    sessionToken: ['Session token', 'Token de sessão'],
    project: ['Project', 'Projeto'],
    request: ['Request', 'Pedido'],
    exhaustive: ['Read every document', 'Ler todos os documentos'],
  },
  hints: {
    modelId: [
      'A model id, an inference profile id or an ARN.',
      'Um id de modelo, de perfil de inferência ou um ARN.',
    ],
    endpoint: ['Empty for the region’s own.', 'Em branco para o da região.'],
    maxTokens: ['The most that one call writes.', 'O máximo que uma chamada escreve.'],
    burndown: [
      'Tokens of quota that AWS takes for each token written.',
      'Tokens de cota que a AWS desconta por token escrito.',
    ],
    tokenCap: ['The most that one job reads and writes.', 'O máximo que uma tarefa lê e escreve.'],
    exhaustiveWording: ['One on each line.', 'Uma por linha.'],
    exhaustive: [
      'Otherwise, only the best passages of a search.',
      'Senão, só os melhores trechos de uma busca.',
    ],
  },
  more: { project: { documents: true } },
});
