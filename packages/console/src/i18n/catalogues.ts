import { session } from '../session/messages.js';
import { navigation, roles } from '../shell/messages.js';
import { common, problems } from '../ui/messages.js';

export const catalogues = {
  common,
  navigation,
  problems,
  roles,
  session,
};
