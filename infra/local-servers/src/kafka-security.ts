/** A further listener, on which each client must log in over TLS. */
export interface SecureListener {
  address: string;
  /** The broker's key and certificate, in one PEM file. */
  identityFile: string;
  username: string;
  password: string;
}

const SCRAM = ['SCRAM-SHA-256', 'SCRAM-SHA-512'];

export function secureProperties({ identityFile, username, password }: SecureListener): string[] {
  const login = (mechanism: string, module: string): string =>
    `listener.name.sasl_ssl.${mechanism.toLowerCase()}.sasl.jaas.config=` +
    `org.apache.kafka.common.security.${module};`;
  return [
    'ssl.keystore.type=PEM',
    `ssl.keystore.location=${identityFile}`,
    `sasl.enabled.mechanisms=PLAIN,${SCRAM.join()}`,
    login('PLAIN', `plain.PlainLoginModule required user_${username}="${password}"`),
    ...SCRAM.map((mechanism) => login(mechanism, 'scram.ScramLoginModule required')),
  ];
}

export function scramUsers({ username, password }: SecureListener): string[] {
  return SCRAM.map((it) => `--add-scram=${it}=[name=${username},password=${password}]`);
}
