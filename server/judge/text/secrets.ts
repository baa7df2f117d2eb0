const secrets = /(?<=:\/\/[^\s/:@]{0,64}:)[^\s@]{1,200}(?=@)|\bsk-[\w-]{8,}|[\w+]{40,}/g

export const maskSecrets = (text: string): string => text.replace(secrets, '•••')
