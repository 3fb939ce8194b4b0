/** Runs `cleanUp` after each test, and at the end for concurrent ones, which get no `afterEach`. */
export function afterTests(cleanUp) {
  afterEach(cleanUp);
  afterAll(cleanUp);
}
