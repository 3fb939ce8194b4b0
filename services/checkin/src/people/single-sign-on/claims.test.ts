import { aboutThePerson, valuesOf } from './claims.js';

const [email, other] = ['ana@example.edu', 'rui@example.edu'];

test.each([
  [{ email, email_verified: true }, { email: other }, [email]],
  [{}, { email, email_verified: true }, [email]],
  [{ email }, { email, email_verified: true }, [email]],
  [{ email }, { email: other, email_verified: true }, []],
  [{ email, email_verified: false }, { email, email_verified: true }, []],
])('an email counts only if it is the one that was verified: %j and %j', (signed, more, found) => {
  expect(valuesOf(aboutThePerson(signed, more), 'email')).toEqual(found);
});
