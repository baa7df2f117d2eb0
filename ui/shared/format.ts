const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

/** 950, 12.3k, 1.2M: the form that both languages use for tokens. */
export const formatTokens = (count: number): string => compact.format(count).replace('K', 'k').replace('-', '−')

export const formatPoints = (points: number): string => String(Math.round(points * 10) / 10).replace('-', '−')
