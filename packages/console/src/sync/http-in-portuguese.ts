type Translations = [english: RegExp, portuguese: string][];

const CAUSES: Translations = [
  [
    /^HTTP (\d+) from (\S+) is not JSON in UTF-8 or in a declared charset/,
    'HTTP $1 de $2 não é JSON em UTF-8 nem em uma codificação declarada',
  ],
  [/^HTTP (\d+) from (\S+) is not JSON in UTF-8/, 'HTTP $1 de $2 não é JSON em UTF-8'],
  [/^HTTP (\d+) from (\S+) has no usable (".*")$/, 'HTTP $1 de $2 não tem $3 utilizável'],
  [/^The reply is not a list$/, 'A resposta não é uma lista'],
  [/^The reply has no list at/, 'A resposta não tem uma lista em'],
  [/^The reply is larger than/, 'A resposta tem mais de'],
  [/^An item is larger than/, 'Um item tem mais de'],
  [/^The Link header is malformed$/, 'O cabeçalho Link está malformado'],
  [/^The reply has "errors".*/, 'A resposta tem "errors", e os dados podem estar incompletos'],
  [
    /^The reply has a next page(.*), that was not read/,
    'A resposta tem uma próxima página$1, que não foi lida',
  ],
  [/^The reply has more, but no/, 'A resposta diz que há mais, mas não tem'],
  [/^The reply repeats a cursor.*/, 'A resposta repete um cursor ou link que já foi seguido'],
  [/^The reply's (".*") is neither text.*/, 'Na resposta, $1 não é texto nem número'],
  [/^The last item has no cursor at/, 'O último item não tem cursor em'],
  [/^The list ended after (\d+) of (\d+) items/, 'A lista terminou após $1 de $2 itens'],
  [/^The list has more than (\d+) pages$/, 'A lista tem mais de $1 páginas'],
  [/^The list kept shifting.*/, 'A lista não parou de mudar, e as páginas nunca se alinharam'],
  [/^A page that was promised is empty$/, 'Uma página prometida veio vazia'],
  [/^A page is empty after (\d+) of (\d+) items$/, 'Uma página veio vazia após $1 de $2 itens'],
  [/^A page of the scroll may.*/, 'Uma página da rolagem pode ter se perdido com a resposta'],
  [
    /^The page has the same items.*/,
    'A página tem os mesmos itens da anterior: a paginação está sendo ignorada',
  ],
  [
    /^The next page is on another origin.*/,
    'A próxima página está em outra origem, para onde as credenciais não podem ir',
  ],
  [
    /^(\S+) redirects to another origin.*/,
    '$1 redireciona para outra origem, para onde as credenciais não podem ir',
  ],
  [
    /^(\S+) is not an origin of this connection.*/,
    '$1 não é uma origem desta conexão, e as credenciais não podem ir para lá',
  ],
  [/^More than (\d+) redirects from/, 'Mais de $1 redirecionamentos a partir de'],
  [/^No item has text or a number at/, 'Nenhum item tem texto ou número em'],
  [/^It has no "/, 'Não tem "'],
  [/^Its parent has no "/, 'O registro pai não tem "'],
  [
    /^An item's (".*") is neither an ISO.*/,
    'Em um item, $1 não é data ISO 8601 nem número inteiro',
  ],
  [/^An id of only dots.*/, 'Um id só de pontos não pode ir em uma URL'],
  [/^The connection no longer has the stream/, 'A conexão não tem mais o fluxo'],
];

const DOUBTS: Translations = [
  [/^The list is empty$/, 'A lista está vazia'],
  [
    /^The limits allow no more calls.*/,
    'Os limites não permitem mais chamadas agora. Tente mais tarde',
  ],
  [
    /^The reply has exactly (\d+) items.*/,
    'A resposta tem exatamente $1 itens, como uma primeira página, e não há paginação definida',
  ],
  [
    /^The reply looks like a full page, and has nothing at/,
    'A resposta parece uma página cheia, e não tem nada em',
  ],
  [/^No record of (".*") was read.*/, 'Não foi lido nenhum registro de $1 com que testá-lo'],
  [/^Not every item can be used\. (.*): It has no /, 'Nem todo item pode ser usado. $1: não tem '],
  [
    /^Not every item can be used\. (.*): Its parent has no /,
    'Nem todo item pode ser usado. $1: o registro pai não tem ',
  ],
  [/^Not every item can be used/, 'Nem todo item pode ser usado'],
  [/^Different items have the key (".*") at "/s, 'Itens diferentes têm a chave $1 em "'],
  [/^No item has (".*"), so every run.*/, 'Nenhum item tem $1, e toda execução leria tudo'],
  [
    /^A provider may take a refresh token only once.*/,
    'O provedor pode aceitar um refresh token uma só vez, por isso nenhum é usado antes de ser salvo. Salve a conexão antes, ou informe também um token de acesso em Token',
  ],
  [/^the (\S+) header$/, 'o cabeçalho $1'],
];

const COMPLAINTS: Translations = [
  [/^is required with the auth kind/, 'é obrigatório com a autenticação'],
  [/^goes only with the auth kind/, 'só vale com a autenticação'],
  [/^is required for \{/, 'é obrigatório para {'],
  [
    /^must be given again to preview.*/,
    'precisam ser informados de novo para a prévia de outra origem',
  ],
  [/^must be the name of a stream.*/, 'deve ser o nome de um fluxo que vem antes deste'],
  [
    /^must be up to (\d+) letters, digits.*/,
    'deve ter até $1 letras sem acento, algarismos, pontos, hifens ou sublinhados',
  ],
  [/^holds (\S+), which is neither (\S+) nor/, 'contém $1, que não é $2 nem'],
  [/^or body must hold a/, 'ela ou o corpo deve conter um'],
  [/^may hold \{…\} only.*/, 'só pode ter {…} no caminho ou nos parâmetros'],
  [/^must not hold a password.*/, 'não pode conter senha nem chave: elas vão em Segredos'],
  [/^must not be a credential.*/, 'não pode ser uma credencial: use Autenticação'],
  [/^cannot go with both a parent.*/, 'não vale em um fluxo que tem pai e filhos'],
  [/^must be POST to send a body$/, 'deve ser POST para enviar um corpo'],
  [/^needs a body$/, 'precisa de um corpo'],
  [/^must be a JSON object$/, 'deve ser um objeto JSON'],
  [/^must be a path, or a list of paths$/, 'deve ser um caminho, ou uma lista de caminhos'],
  [/^must be the name of a header$/, 'deve ser o nome de um cabeçalho'],
  [/^must be text with no colon$/, 'deve ser um texto sem dois-pontos'],
  [
    /^must be a duration such as (".*"), or a number$/,
    'deve ser uma duração como $1, ou um número',
  ],
  [/^must be (iso, .*), or a pattern such as/, 'deve ser $1 ou um padrão como'],
  [/^must hold \{/, 'deve conter {'],
];

/** What the `http` connector says of a failed step, of a preview and of its settings. */
export const HTTP_SENTENCES = [...CAUSES, ...DOUBTS, ...COMPLAINTS];

export const HTTP_PHRASES: Translations = [
  [/, going by the (\S+) header/, ', a julgar pelo cabeçalho $1'],
  [/, going by "/, ', a julgar por "'],
  [/Check the paging settings$/, 'Confira a paginação'],
  [
    /Set paging, or its kind "none".*/,
    'Defina a paginação, ou o tipo "Só uma resposta" se ela basta',
  ],
];
