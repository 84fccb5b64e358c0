// The build puts the library beside these files.
export { default } from 'uplot';
