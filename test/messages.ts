/** A message of each tier, whatever came before it. */
export const easy = 'git status'
export const ordinary = 'Fix the crash when the cart is empty'
export const hard = 'Design the sharding of the whole order system, and think as hard as you can'
