import { isDeepStrictEqual } from 'node:util'
import { carryProgress } from '../../edit/carry-progress.ts'
import { recentPlan } from '../../read/recent.ts'
import { keepsEarlierScope } from '../../earlier-scope.ts'
import { sealedScope } from '../trust/seal-store.ts'
import { asSealed } from '../trust/sealed-plan.ts'
import type { PlanLocation } from './location.ts'
import { tokensOf, uniteTokens } from './mode.ts'
import type { DescribedPlan, PlanFiles } from './opened-plan.ts'
import { cleanName } from './folder-name.ts'
import { sha256 } from '../files/sha256.ts'
import { hasOnlyPlaceholders } from './templates.ts'
import { judgeTrust } from '../trust/judge-trust.ts'

/** Everything that follows from a plan's files. `earlier` spares reading again what has not changed. */
export function describePlan(
  location: PlanLocation,
  files: PlanFiles,
  earlier?: DescribedPlan,
): DescribedPlan {
  const { fileText, label, attestation } = files
  const filePlan = earlier && earlier.fileText === fileText ? earlier.filePlan : recentPlan(fileText ?? '')
  const keepsScope =
    files.seal !== undefined &&
    (files.seal.text === fileText ||
      sealedScope(files.seal.text, files.seal) === sealedScope(fileText ?? '', files.seal) ||
      (files.seal.commands === undefined && keepsEarlierScope(files.seal.text, fileText ?? '')))
  const { trust, problem } = judgeTrust(files, keepsScope)

  const seal = files.seal?.by === 'attestation' ? undefined : files.seal
  const drifted = seal !== undefined && seal.by !== 'template' && !keepsScope
  const text = drifted ? carryProgress(fileText ?? '', seal.text) : (fileText ?? '')
  const isAsEarlier = earlier?.text === text && isDeepStrictEqual(earlier.seal, seal)
  const plan = isAsEarlier ? earlier.plan : asSealed(text, seal, drifted ? undefined : filePlan)

  const tokens = uniteTokens(files.tokens, seal?.gate ? tokensOf('gated') : [])
  const badMode = files.problems.some(({ code }) => code === 'bad-mode')
  const hash = fileText === undefined ? '' : sha256(fileText)

  return {
    id: seal?.id ?? location.file,
    file: location.file,
    folder: location.projectDir,
    location,
    name: cleanName(label.name ?? nameIn(plan.title)) || location.id,
    trust,
    problem,
    text,
    plan,
    filePlan,
    scopeChanged: drifted,
    fileText,
    sha256: hash,
    mode: badMode ? 'invalid' : tokens.join(' ') || 'legacy',
    tokens,
    gated: tokens.includes('gate'),
    mayRunChecks: seal !== undefined && trust !== 'blocked',
    unfilled: hasOnlyPlaceholders(plan) || (trust === 'draft' && (keepsScope || plan.phases.length === 0)),
    closed: label.closed !== undefined && (label.closed.title === plan.title || fileText === undefined),
    attested: attestation !== undefined,
    attestationValid: fileText !== undefined && attestation === hash,
    seal,
  }
}

/** planning-with-files' titles start with "Task Plan:", and hold a bracketed placeholder until they are filled in. */
function nameIn(title: string): string {
  const name = title.replace(/^task plan\s*[:：]/i, '').trim()
  return /^\[[^\]]*\]$/.test(name) ? '' : name
}
