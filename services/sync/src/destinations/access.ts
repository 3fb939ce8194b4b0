import type { Vault } from '../connections/vault.js';
import { parseAddress, type Address } from './databases/address.js';
import { sealIdOf, type Destination } from './destination.entity.js';
import type { Owner } from './tables/ownership.js';

/** With the password. Throws `UnreadableSecret`. */
export function addressOf(
  { id, url, certificateAuthority, sealed }: Destination,
  vault: Vault,
): Address {
  return {
    ...parseAddress(url, certificateAuthority),
    password: vault.open<string>(sealIdOf(id), sealed),
  };
}

export function ownerOf({ id, tablePrefix }: Destination): Owner {
  return { connectionId: id, prefix: tablePrefix };
}
