export { effortName, sentName } from '../../locale/explain.ts'
export { tiers } from '../../server/contract/tiers.ts'
