/** The headings of the columns that name a class, in a timetable or a list of enrolments. */
export const CLASS_COLUMNS = {
  class: ['turma', 'código da turma', 'class code', 'cód. turma', 'section', 'código', 'code'],
  courseCode: [
    'código da disciplina',
    'cód. disciplina',
    'código do componente',
    'cód. componente',
    'subject code',
    'código',
    'code',
  ],
};

/** Such as 01, A or T02, which every subject has. */
const SECTION = /^(?:turma )?(\p{L}?\d{0,3}\p{L}?)$/iu;

/** Class 01 of MAT0025 is MAT0025-01, also where a spreadsheet has dropped the zero. */
export function classCodeOf(cells: { class?: string; courseCode?: string }): string {
  const { class: code = '', courseCode } = cells;
  const section = SECTION.exec(code)?.[1];
  return courseCode && section ? `${courseCode}-${section.replace(/^\d$/, '0$&')}` : code;
}
