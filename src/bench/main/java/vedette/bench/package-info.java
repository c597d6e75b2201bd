/** The benchmarks. They run on the class path, so that they can reach every module. */
@NullMarked
package vedette.bench;

import org.jspecify.annotations.NullMarked;
