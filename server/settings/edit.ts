export { RefusedSettings } from '../store/settings/edit.ts'
