import java.util.Scanner;

public class Maven {
    public static void main(String[] args) throws Exception {
        System.out.println(new Scanner(Maven.class.getResourceAsStream("/banner.txt")).nextLine());
        new Game().run(args);
    }
}
