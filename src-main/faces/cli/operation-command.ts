import type { Input, OperationName, Output } from '../../operations/table'
import type { Command, Flag, InputFlag, Invocation, Outcome } from './command'

type InputKey<Name extends OperationName> = keyof Input<Name> & string

interface Declaration<Name extends OperationName> extends Omit<Command, 'run'> {
  operation: Name
  /** The inputs that the arguments fill, in order. Free text is joined into the last. */
  positional?: InputKey<Name>[]
  flags?: (Flag | InputFlag<InputKey<Name>>)[]
}

interface Plain<Name extends OperationName> {
  text(answer: Output<Name>, input: Input<Name>): string | Promise<string>
}

interface Custom<Name extends OperationName> {
  run(invocation: Invocation, input: Input<Name>): Promise<Outcome>
}

/** A command whose flags and arguments fill an operation's input. With `text`, it calls that operation and prints. */
export function operationCommand<Name extends OperationName>(
  declared: Declaration<Name> & (Plain<Name> | Custom<Name>),
): Command {
  const { operation, positional = [], optional } = declared
  const run = async (invocation: Invocation): Promise<Outcome> => {
    const { args } = invocation
    const filled = positional.slice(0, args.length).map((key, n): [string, unknown] => {
      const isFreeText = optional?.words && n === positional.length - 1
      return [key, isFreeText ? args.slice(n).join(' ') : args[n]]
    })
    // Dispatch checks it against the schema.
    const input = { ...invocation.input, ...Object.fromEntries(filled) } as Input<Name>
    if ('run' in declared) return declared.run(invocation, input)
    const json = await invocation.call(operation, input)
    return { json: json as object, text: () => declared.text(json, input) }
  }
  return { ...declared, run }
}
