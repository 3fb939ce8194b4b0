/** For a short life on a small machine. */
export const JAVA_OPTIONS = [
  '-Xmx512m',
  '-Xmn64m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:+UseTransparentHugePages',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
];
