export { filesIn } from './files/find-books.ts';
export { writePrinted, writeTables } from './files/write.ts';
export { copiesAmong, type Imported, type ImportOptions, importBooks } from './import-books.ts';
