import { labelledObject, words } from '@catraca/connector-kit';

export const fields = labelledObject({
  labels: {
    region: words('Region', 'Região'),
    modelId: words('Model', 'Modelo'),
    endpoint: words('Endpoint', 'Endpoint'),
    maxTokens: words('Tokens in a reply', 'Tokens por resposta'),
    thinkingTokens: words('Tokens for thinking', 'Tokens para raciocínio'),
    burndown: words('Burndown rate', 'Fator de consumo'),
    chunkCharacters: words('Characters in a call', 'Caracteres por chamada'),
    tokenCap: words('Tokens in a job', 'Tokens por tarefa'),
    exhaustiveWording: words('Phrases that ask for everything', 'Expressões que pedem tudo'),
    accessKeyId: words('Access key ID', 'ID da chave de acesso'),
    secretAccessKey: words('Secret access key', 'Chave de acesso secreta'),
    sessionToken: words('Session token', 'Token de sessão'),
    project: words('Project', 'Projeto'),
    request: words('Request', 'Pedido'),
    exhaustive: words('Read every document', 'Ler todos os documentos'),
  },
  hints: {
    modelId: words(
      'A model id, an inference profile id or an ARN.',
      'Um id de modelo, de perfil de inferência ou um ARN.',
    ),
    endpoint: words('Empty for the region’s own.', 'Em branco para o da região.'),
    maxTokens: words('The most that one call writes.', 'O máximo que uma chamada escreve.'),
    thinkingTokens: words(
      'Added to those of a reply, for a model that spends them thinking first.',
      'Somam-se aos da resposta, se o modelo os gasta raciocinando antes.',
    ),
    burndown: words(
      'Tokens of quota that AWS takes for each token written.',
      'Tokens de cota que a AWS desconta por token escrito.',
    ),
    tokenCap: words(
      'The most that one job reads and writes.',
      'O máximo que uma tarefa lê e escreve.',
    ),
    exhaustiveWording: words('One on each line.', 'Uma por linha.'),
    exhaustive: words(
      'Otherwise, only the best passages of a search.',
      'Senão, só os melhores trechos de uma busca.',
    ),
  },
  more: { project: { documents: true } },
});
